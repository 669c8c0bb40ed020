#include "ui/view/viewport.h"

#include <algorithm>
#include <cmath>

#include "core/wall/wall.h"

namespace bricklayer {
namespace {

constexpr QSizeF viewMargin{14, 8};
constexpr double largestUnit = 160;

}  // namespace

void Viewport::setWall(int order, int rows, Position width) {
    const bool isSameShape = order == order_ && rows == rows_ && width == width_;
    order_ = order;
    rows_ = rows;
    width_ = width;
    isSameShape ? arrange() : fit();
}

void Viewport::setSize(QSizeF size) {
    const Layout::Spot centre = layout_.spotAt(QRectF({}, size_).center());
    size_ = size;
    arrange();
    if (zoom_ > 1) centreOn(centre);
}

void Viewport::setFolded(bool folded) {
    wantsFolding_ = folded;
    fit();
}

void Viewport::setGuides(bool guides) {
    guides_ = guides;
    arrange();
}

void Viewport::fit() {
    zoom_ = 1;
    scroll_ = {};
    arrange();
}

void Viewport::zoomAt(QPointF anchor, double factor) {
    const Layout::Spot spot = layout_.spotAt(anchor);
    zoom_ *= factor;
    arrange();
    scrollBy(layout_.pointOf(spot) - anchor);
}

void Viewport::centreOn(Layout::Spot spot) { scrollBy(layout_.pointOf(spot) - QRectF({}, size_).center()); }

double Viewport::gutterWidth() const { return Layout{.rows = rows_, .guides = guides_}.gutterWidth(); }

QSizeF Viewport::room() const { return (size_ - 2 * viewMargin - QSizeF(gutterWidth(), 0)).expandedTo({50, 60}); }

QSizeF Viewport::scrollRange() const {
    const QSizeF excess = layout_.size() - room();
    return {excess.width() < 0.5 ? 0 : excess.width(), excess.height() < 0.5 ? 0 : excess.height()};
}

// A wall that is smaller than the view is centred.
void Viewport::scrollTo(QPointF pixels) {
    const QSizeF range = scrollRange();
    scroll_ = {std::clamp(pixels.x(), 0.0, range.width()), std::clamp(pixels.y(), 0.0, range.height())};
    const QSizeF slack = (room() - layout_.size()).expandedTo({0, 0}) / 2 + viewMargin;
    layout_.origin = {std::round(gutterWidth() + slack.width() - scroll_.x()),
                      std::round(slack.height() - scroll_.y())};
}

void Viewport::arrange() {
    const double fitting = fittingUnit();
    zoom_ = std::clamp(zoom_, 1.0, std::max(1.0, 1.5 * largestUnit / fitting));
    layout_ = layoutAt(fitting * zoom_);
    scrollTo(scroll_);
}

// Rows fill the view's height. Where it has too little, they are no higher than labels need.
Layout Viewport::layoutAt(double unit) const {
    constexpr double legibleRow = 22;
    Layout layout{.wallWidth = width_, .rows = rows_, .stripUnits = width_, .unit = unit, .guides = guides_};
    const double natural = naturalRowHeight(unit * double(width_) / order_);
    if (isFolded()) {
        layout.stripUnits = Position(std::clamp(room().width() / unit + 1e-6, 1.0, double(layout.wallWidth)));
        layout.rowHeight = std::min(natural, std::max(legibleRow, natural / 2));
    } else {
        const double filling = (room().height() - layout.guidesHeight()) / rows_;
        const double tallest = std::max(natural, 150.0);
        layout.rowHeight = std::max(std::min(filling, tallest), std::min(natural, legibleRow));
        if (unit * layout.wallWidth <= room().width() + 0.5) layout.rowHeight = std::min(layout.rowHeight, filling);
    }
    if (layout.rowHeight > 6) layout.rowHeight = std::floor(layout.rowHeight);
    return layout;
}

// Folded, it is that of the most strips that fit in the view.
double Viewport::fittingUnit() const {
    const auto unitFor = [&](int strips) {
        return std::min(largestUnit, room().width() / std::ceil(double(width_) / strips));
    };
    int strips = 1;
    while (isFolded() && unitFor(strips) < largestUnit &&
           layoutAt(unitFor(strips + 1)).size().height() <= room().height())
        ++strips;
    // Folding a wall that already fills the view means asking to scroll.
    return unitFor(isFolded() && order_ > 12 ? std::max(strips, 2) : strips);
}

QRectF Viewport::visiblePart() const {
    const Layout::Spot first = layout_.spotAt({0, 0});
    const Layout::Spot last = layout_.spotAt({size_.width(), size_.height()});
    const QRectF whole(0, 0, layout_.wallWidth, rows_);
    const bool isOneStrip = last.position - first.position <= size_.width() / layout_.unit + 1e-3;
    return whole & QRectF(QPointF(first.position, isOneStrip ? first.row : 0),
                          QPointF(last.position, isOneStrip ? last.row : rows_));
}

}  // namespace bricklayer
