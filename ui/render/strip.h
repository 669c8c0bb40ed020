#pragma once

#include <vector>

#include "ui/render/annotations.h"
#include "ui/render/canvas.h"
#include "ui/render/drawable_wall.h"
#include "ui/render/layout.h"
#include "ui/render/style.h"

namespace bricklayer {

// The exposed part of one strip of a wall, and what its painters share.
struct Strip {
    Strip(Canvas& canvas, const DrawableWall& wall, const Layout& layout, const Style& style, const Palette& palette,
          const QRectF& exposed, int number);

    double x(double position) const { return layout.xOf(position, number); }
    double y(double row) const { return top + row * layout.rowHeight; }
    double bottom() const { return y(wall.height()); }

    // A guide stays in view when its edge of the wall has scrolled out.
    double rulerBottom() const;
    double ownersTop() const;
    double gutterRight() const;

    std::span<const Position> clashes() const;                              // Those that are exposed.
    std::vector<Position> thinned(std::span<const Position> places) const;  // One for every two pixels at most.

    Canvas& canvas;
    const DrawableWall& wall;
    const Layout& layout;
    const Style& style;
    const Palette& palette;
    QRectF exposed;
    int number;
    double top;
    double begin;  // The strip's positions,
    double end;
    double from = 0;  // and those that are exposed.
    double to = 0;
    int firstRow = 0;
    int endRow = 0;
};

// A length on its brick.
struct BrickLabel {
    QPointF centre;
    int length;
    int size;
    QRgb brickColour;
};

// A strip is painted in this order. Labels come after lines, so that no line strikes one through.
std::vector<BrickLabel> paintBricks(const Strip& strip, double tile, const Annotations& annotations);
std::vector<double> paintLines(const Strip& strip,
                               const Annotations& annotations);  // Returns where they are, from left to right.
void paintLabels(Canvas& canvas, std::span<const BrickLabel> labels, std::span<const double> lines);
void paintGuides(const Strip& strip, double tile);

}  // namespace bricklayer
