#pragma once

#include <QRectF>

#include "core/wall/wall.h"

namespace bricklayer {

// Where a wall lies in a picture. A folded wall wraps into strips, one under another; each has a ruler
// above its rows, the joint owners below them and the rows' numbers to their left.
struct Layout {
    static constexpr double rulerHeight = 22;
    static constexpr double ownersHeight = 24;
    static constexpr double stripGap = 14;

    // A place on the wall. The row may be outside the wall, on a guide.
    struct Spot {
        double position;
        double row;
    };

    // `stripUnits` is at most the wall's width.
    Position wallWidth = 1;
    int rows = 1;
    Position stripUnits = 1;
    double unit = 1;  // Pixels for a length of 1.
    double rowHeight = 1;
    bool guides = true;
    QPointF origin;  // Of the first strip, ruler included.

    int strips() const { return int((wallWidth + stripUnits - 1) / stripUnits); }
    double rowsHeight() const { return rows * rowHeight; }
    double guidesHeight() const { return guides ? rulerHeight + ownersHeight : 0; }
    double gutterWidth() const;  // For the rows' numbers. It lies left of the origin.
    double stripPitch() const { return rowsHeight() + guidesHeight() + stripGap; }
    QSizeF size() const { return {stripUnits * unit, strips() * stripPitch() - stripGap}; }

    int stripOf(double position) const;
    double xOf(double position, int strip) const { return origin.x() + (position - double(strip) * stripUnits) * unit; }
    double rowsTop(int strip) const { return origin.y() + strip * stripPitch() + (guides ? rulerHeight : 0); }
    QPointF pointOf(Spot spot) const;
    Spot spotAt(QPointF point) const;
};

// The row height at which an average brick looks like a brick.
double naturalRowHeight(double averageBrick);

}  // namespace bricklayer
