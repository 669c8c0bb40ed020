#include "ui/render/layout.h"

#include <algorithm>
#include <cmath>

#include "ui/render/numbers.h"

namespace bricklayer {

double Layout::gutterWidth() const { return guides ? 16 + 7 * digitsOf(rows) : 0; }

int Layout::stripOf(double position) const { return int(std::clamp(position / stripUnits, 0.0, strips() - 1.0)); }

QPointF Layout::pointOf(Spot spot) const {
    const int strip = stripOf(spot.position);
    return {xOf(spot.position, strip), rowsTop(strip) + spot.row * rowHeight};
}

Layout::Spot Layout::spotAt(QPointF point) const {
    const int strip = int(std::clamp((point.y() - origin.y() + stripGap / 2) / stripPitch(), 0.0, strips() - 1.0));
    return {double(strip) * stripUnits + (point.x() - origin.x()) / unit, (point.y() - rowsTop(strip)) / rowHeight};
}

double naturalRowHeight(double averageBrick) { return std::min(averageBrick / 3, 3.9 * std::sqrt(averageBrick)); }

}  // namespace bricklayer
