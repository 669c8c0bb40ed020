#include "ui/render/strip.h"

#include <algorithm>
#include <cmath>

namespace bricklayer {

Strip::Strip(Canvas& canvas, const DrawableWall& wall, const Layout& layout, const Style& style, const Palette& palette,
             const QRectF& exposed, int number)
    : canvas(canvas),
      wall(wall),
      layout(layout),
      style(style),
      palette(palette),
      exposed(exposed),
      number(number),
      top(layout.rowsTop(number)),
      begin(double(number) * layout.stripUnits),
      end(std::min<double>(begin + layout.stripUnits, wall.width())) {
    // A little beyond what is exposed, so that a brick cut there shows no corner.
    constexpr double overscan = 10;
    const auto positionAt = [&](double x) {
        return std::clamp(begin + (x - layout.origin.x()) / layout.unit, begin, end);
    };
    from = positionAt(exposed.left() - overscan);
    to = positionAt(exposed.right() + overscan);
    const auto rowAt = [&](double y) { return std::clamp<double>((y - top) / layout.rowHeight, 0, wall.height()); };
    firstRow = int(rowAt(exposed.top()));
    endRow = int(std::ceil(rowAt(exposed.bottom())));
}

double Strip::rulerBottom() const {
    return layout.strips() > 1 ? top : std::max(top, exposed.top() + Layout::rulerHeight);
}

double Strip::ownersTop() const {
    return layout.strips() > 1 ? bottom() : std::min(bottom(), exposed.bottom() - Layout::ownersHeight);
}

double Strip::gutterRight() const { return std::max(layout.origin.x(), exposed.left() + layout.gutterWidth()); }

std::span<const Position> Strip::clashes() const {
    const auto all = wall.clashes();
    const auto first = std::ranges::lower_bound(all, Position(std::ceil(from)));
    return {first, std::upper_bound(first, all.end(), Position(to))};
}

std::vector<Position> Strip::thinned(std::span<const Position> places) const {
    std::vector<Position> kept;
    for (auto place = places.begin(); place != places.end();
         place = std::lower_bound(place + 1, places.end(), *place + Position(2 / layout.unit)))
        kept.push_back(*place);
    return kept;
}

}  // namespace bricklayer
