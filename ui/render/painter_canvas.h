#pragma once

#include <QImage>
#include <QPainter>

#include "ui/render/canvas.h"

namespace bricklayer {

class PainterCanvas : public Canvas {
public:
    explicit PainterCanvas(QPaintDevice& device);

    void fill(const QRectF& rectangle, QRgb colour, double cornerRadius) override;
    void fill(const QPolygonF& polygon, QRgb colour) override;
    void number(QPointF centre, std::int64_t value, int fontSize, QRgb colour) override;

    void stroke(const QPolygonF& line, QRgb colour, double width) override;
    void text(QPointF place, const QString& words, TextStyle style) override;

private:
    QPainter painter_;
};

// A frame has up to some hundred thousand small rectangles and thousands of numbers. QPainter takes too
// long over each, so these go straight into the pixels, snapped to their grid.
class ImageCanvas : public PainterCanvas {
public:
    // The image must be RGB32 or premultiplied ARGB32. Its device pixel ratio is the scale.
    explicit ImageCanvas(QImage& image);

    using PainterCanvas::fill;
    void fill(const QRectF& rectangle, QRgb colour, double cornerRadius) override;
    void number(QPointF centre, std::int64_t value, int fontSize, QRgb colour) override;

    void frame(const QRectF& rectangle, QRgb colour, double width) override;

private:
    void blendPixel(int x, int y, QRgb colour, int coverage);
    void fillCorners(const QRect& box, int radius, QRgb colour);
    void fillBox(const QRect& box, QRgb colour);

    QRgb* pixels_;
    QRect bounds_;
    double scale_;
};

}  // namespace bricklayer
