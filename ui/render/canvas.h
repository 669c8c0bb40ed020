#pragma once

#include <QColor>
#include <QPolygonF>
#include <QRectF>

namespace bricklayer {

// All that the renderer needs of a picture. Coordinates are in pixels, from the top left.
class Canvas {
public:
    virtual ~Canvas() = default;

    virtual void fill(const QRectF& rectangle, QRgb colour, double cornerRadius) = 0;
    virtual void fill(const QPolygonF& polygon, QRgb colour) = 0;
    virtual void number(QPointF centre, std::int64_t value, int fontSize, QRgb colour) = 0;
};

}  // namespace bricklayer
