#include "ui/render/page.h"

#include <QFontMetricsF>
#include <QPageSize>
#include <QTransform>

namespace bricklayer {
namespace {

// Moves and scales what is painted, and leaves out what is wholly outside a window.
class PlacedCanvas : public Canvas {
public:
    PlacedCanvas(Canvas& target, QPointF corner, double scale, const QRectF& window)
        : target_(target), place_(scale, 0, 0, scale, corner.x(), corner.y()), scale_(scale), window_(window) {}

    void fill(const QRectF& rectangle, QRgb colour, double cornerRadius) override {
        if (const QRectF placed = place_.mapRect(rectangle); shows(placed))
            target_.fill(placed, colour, cornerRadius * scale_);
    }
    void fill(const QPolygonF& polygon, QRgb colour) override {
        if (const QPolygonF placed = place_.map(polygon); shows(placed.boundingRect())) target_.fill(placed, colour);
    }
    void stroke(const QPolygonF& line, QRgb colour, double width) override {
        if (const QPolygonF placed = place_.map(line); shows(placed.boundingRect()))
            target_.stroke(placed, colour, width * scale_);
    }
    void number(QPointF centre, std::int64_t value, int fontSize, QRgb colour) override {
        text(centre, QString::number(value), {double(fontSize), colour, TextStyle::Anchor::Centre});
    }
    void text(QPointF place, const QString& words, TextStyle style) override {
        style.size *= scale_;
        if (shows({place_.map(place), QSizeF(0, 0)})) target_.text(place_.map(place), words, style);
    }

private:
    bool shows(const QRectF& box) const { return window_.intersects(box.adjusted(-60, -30, 60, 30)); }

    Canvas& target_;
    QTransform place_;
    double scale_;
    QRectF window_;
};

}  // namespace

QSizeF Page::sizeOf(Paper paper, bool isLandscape) {
    constexpr std::array ids{QPageSize::A4, QPageSize::A3, QPageSize::Letter};
    const QSizeF size = QPageSize::size(ids.at(std::size_t(paper)), QPageSize::Millimeter) * pixelsPerMillimetre;
    return isLandscape ? size.transposed() : size;
}

void Page::write(QPointF place, const QString& words, TextStyle style, double widest) {
    QFont font;
    font.setPixelSize(100);
    font.setBold(style.isBold);
    if (widest > 0 && !words.isEmpty())
        style.size = std::min(style.size, 100 * widest / QFontMetricsF(font).horizontalAdvance(words));
    words_.push_back({place, words, style});
}

void Page::paint(Canvas& canvas, double tile) const {
    constexpr QRgb white = 0xffffffff;
    const QRectF whole({}, size_);
    canvas.fill(whole, white, 0);
    for (const auto& [drawing, corner, scale] : placed_) {
        PlacedCanvas placed(canvas, corner, scale, window_);
        drawing->paint(placed, tile / scale);
    }
    // Not every format can clip, so the margins are painted over.
    if (window_ != whole) {
        const QRectF beyond = whole.adjusted(-2, -2, 2, 2);
        canvas.fill({beyond.topLeft(), QPointF(beyond.right(), window_.top())}, white, 0);
        canvas.fill({beyond.topLeft(), QPointF(window_.left(), beyond.bottom())}, white, 0);
        canvas.fill({QPointF(beyond.left(), window_.bottom()), beyond.bottomRight()}, white, 0);
        canvas.fill({QPointF(window_.right(), beyond.top()), beyond.bottomRight()}, white, 0);
    }
    for (const QPolygonF& line : rules_) canvas.stroke(line, paleInk, 0.7);
    for (const auto& [place, text, style] : words_) canvas.text(place, text, style);
}

}  // namespace bricklayer
