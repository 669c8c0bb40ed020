#pragma once

#include <QImage>
#include <QString>
#include <memory>
#include <vector>

#include "ui/render/canvas.h"

namespace bricklayer {

// What becomes one picture file, or one page.
class Drawing {
public:
    virtual ~Drawing() = default;

    virtual QSizeF size() const = 0;
    virtual bool hasTrueSize() const = 0;  // It is meant to be measured on paper.
    virtual QString title() const = 0;
    virtual QString description() const { return "Drawn by Bricklayer " BRICKLAYER_VERSION; }
    // A larger `tile` makes the overview of a large wall coarser.
    virtual void paint(Canvas& canvas, double tile) const = 0;

    QImage image(double scale = 1) const;
};

using DrawingPointer = std::shared_ptr<const Drawing>;
using Drawings = std::vector<DrawingPointer>;

QImage blankImage(QSizeF size, double scale, QRgb background);

}  // namespace bricklayer
