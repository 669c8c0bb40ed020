#pragma once

#include <QBuffer>
#include <QPagedPaintDevice>
#include <QPdfWriter>
#include <optional>

#include "core/formats/format.h"
#include "ui/render/drawing.h"
#include "ui/render/painter_canvas.h"

namespace bricklayer {

// Throws the picture's size and the limit if the format cannot take it.
void requireEncodable(QSizeF size, Format format, bool hasTrueSize = false);

// Gives each drawing a page of its own size, in a PDF or on a printer. The device's resolution must be that of a pixel.
class PagePainter {
public:
    explicit PagePainter(QPagedPaintDevice& device) : device_(device) {}

    void add(const Drawing& drawing);

private:
    QPagedPaintDevice& device_;
    std::optional<PainterCanvas> canvas_;
};

// Makes a picture file in memory, where no write can fail unseen. Only a PDF takes more than one drawing.
class PictureEncoder {
public:
    explicit PictureEncoder(Format format);

    void add(const Drawing& drawing);
    QByteArray finish();

private:
    void addPng(const Drawing& drawing);
    void addPdfPage(const Drawing& drawing);

    Format format_;
    QBuffer bytes_;
    std::optional<QPdfWriter> pdf_;
    std::optional<PagePainter> pages_;
};

}  // namespace bricklayer
