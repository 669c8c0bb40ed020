#include "ui/render/drawing.h"

#include <algorithm>

#include "ui/render/painter_canvas.h"

namespace bricklayer {

QImage blankImage(QSizeF size, double scale, QRgb background) {
    QImage image((size * scale).toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull()) throw std::bad_alloc();
    image.setDevicePixelRatio(scale);
    image.fill(qPremultiply(background));
    return image;
}

QImage Drawing::image(double scale) const {
    QImage image = blankImage(size(), scale, 0);
    ImageCanvas canvas(image);
    paint(canvas, std::max(4.0, 3 / scale));
    return image;
}

}  // namespace bricklayer
