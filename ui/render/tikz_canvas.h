#pragma once

#include <QString>
#include <optional>
#include <string>

#include "ui/render/canvas.h"
#include "ui/render/drawing.h"

namespace bricklayer {

// Points for each pixel, in PDF and TikZ alike.
constexpr double pointsPerPixel = 0.75;

// A LaTeX document of one page, the size of the picture, or the picture alone for \input. It uses TikZ's basic layer,
// which is many times faster to compile than \fill and \node.
class TikzCanvas : public Canvas {
public:
    TikzCanvas(const Drawing& drawing, bool isFragment);

    void fill(const QRectF& rectangle, QRgb colour, double cornerRadius) override;
    void fill(const QPolygonF& polygon, QRgb colour) override;
    void number(QPointF centre, std::int64_t value, int fontSize, QRgb colour) override;

    void stroke(const QPolygonF& line, QRgb colour, double width) override;
    void text(QPointF place, const QString& words, TextStyle style) override;

    // Throws if the picture has more shapes than TeX's memory holds.
    std::string finish();

private:
    void beginShape(QRgb colour);
    std::string point(QPointF place) const;

    void trace(const QPolygonF& polygon);

    bool isFragment_;
    double height_;
    std::string text_;
    std::optional<QRgb> colour_;
    std::size_t shapes_ = 0;
};

}  // namespace bricklayer
