#pragma once

#include <QColor>
#include <QPolygonF>
#include <QRectF>
#include <QString>

namespace bricklayer {

// A pixel is a ninety-sixth of an inch, as in CSS.
constexpr double pixelsPerInch = 96;
constexpr double pixelsPerMillimetre = pixelsPerInch / 25.4;

struct TextStyle {
    enum class Anchor { Left, Centre, Right };

    double size = 12;
    QRgb colour = 0xff000000;
    Anchor anchor = Anchor::Left;
    bool isBold = false;
};

// All that the renderer needs of a picture. Coordinates are in pixels, from the top left.
class Canvas {
public:
    virtual ~Canvas() = default;

    virtual void fill(const QRectF& rectangle, QRgb colour, double cornerRadius) = 0;
    virtual void fill(const QPolygonF& polygon, QRgb colour) = 0;
    virtual void number(QPointF centre, std::int64_t value, int fontSize, QRgb colour) = 0;
    virtual void stroke(const QPolygonF& line, QRgb colour, double width) = 0;
    virtual void frame(const QRectF& rectangle, QRgb colour, double width) { stroke(rectangle, colour, width); }
    // `place` is at half the height of a capital.
    virtual void text(QPointF place, const QString& words, TextStyle style) = 0;
};

}  // namespace bricklayer
