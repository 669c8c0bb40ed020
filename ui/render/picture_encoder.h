#pragma once

#include <QBuffer>
#include <QPdfWriter>

#include "core/formats/format.h"
#include "ui/render/painter_canvas.h"
#include "ui/render/picture.h"

namespace bricklayer {

// Throws the picture's size and the limit if the format cannot take it.
void requireEncodable(QSizeF size, Format format);

// Makes a picture file in memory, where no write can fail unseen. Only a PDF takes more than one picture.
class PictureEncoder {
public:
    explicit PictureEncoder(Format format);

    void add(const Picture& picture);
    QByteArray finish();

private:
    void addPng(const Picture& picture);
    void addPdfPage(const Picture& picture);

    Format format_;
    QBuffer bytes_;
    std::optional<QPdfWriter> pdf_;
    std::optional<PainterCanvas> pdfCanvas_;
};

}  // namespace bricklayer
