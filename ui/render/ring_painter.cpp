#include <algorithm>
#include <cmath>
#include <numbers>

#include "ui/render/mosaic.h"
#include "ui/render/numbers.h"
#include "ui/render/wall_painter.h"

namespace bricklayer {
namespace {

// Position 0 is at the top, and positions run clockwise. Row 0 is outermost.
class Ring {
public:
    Ring(const DrawableWall& wall, const QRectF& square)
        : centre_(square.center()),
          outer_(square.width() / 2),
          thickness_(outer_ * 0.58 / wall.height()),
          anglePerUnit_(2 * std::numbers::pi / wall.width()) {}

    double thickness() const { return thickness_; }
    double unitAt(double row) const { return radius(row) * anglePerUnit_; }

    QPointF point(double position, double row) const {
        return centre_ + QPointF(std::sin(position * anglePerUnit_), -std::cos(position * anglePerUnit_)) * radius(row);
    }

    QPolygonF sector(double from, double to, double firstRow, double endRow, double mortar) const {
        const int pieces = 1 + int((to - from) * anglePerUnit_ / 0.05);
        QPolygonF outline;
        const auto arc = [&](double row, double start, double end) {
            const double inset = std::copysign(std::min(mortar / 2 / unitAt(row), (to - from) / 4), end - start);
            for (int piece = 0; piece <= pieces; ++piece)
                outline << point(std::lerp(start + inset, end - inset, double(piece) / pieces), row);
        };
        arc(firstRow + mortar / 2 / thickness_, from, to);
        arc(endRow - mortar / 2 / thickness_, to, from);
        return outline;
    }

private:
    double radius(double row) const { return outer_ - row * thickness_; }

    QPointF centre_;
    double outer_;
    double thickness_;
    double anglePerUnit_;
};

void paintRingMosaic(Canvas& canvas, const DrawableWall& wall, const Palette& palette, const Ring& ring) {
    constexpr int courses = 24;
    constexpr int tiles = 120;
    const double units = double(wall.width()) / tiles;
    const double rows = double(wall.height()) / courses;
    for (int course = 0; course < courses; ++course) {
        const int row = int(course * rows);
        for (int tile = 0; tile < tiles; ++tile) {
            const double start = (tile + course % 2 * 0.5) * units;
            const Brick brick = sampleOfTile(wall, row, int(rows), start, units);
            canvas.fill(ring.sector(start, start + units, course * rows, (course + 1) * rows, 0),
                        palette.brick(wall, brick));
        }
    }
}

}  // namespace

void paintRing(Canvas& canvas, const DrawableWall& wall, const Style& style, const QRectF& square) {
    constexpr std::size_t mostBricksDrawn = 6000;
    const Palette palette(style, wall.longest());
    const Ring ring(wall, square);
    if (std::size_t(wall.order()) * wall.height() > mostBricksDrawn)
        return paintRingMosaic(canvas, wall, palette, ring);

    const double mortar = std::clamp(ring.thickness() / 12, 0.5, 4.0);
    if (palette.mortar != style.background)
        canvas.fill(ring.sector(0, wall.width(), 0, wall.height(), 0), palette.mortar);
    for (int row = 0; row < wall.height(); ++row) {
        Position start = wall.shift(row);
        for (int index = 0; index < wall.partsIn(row); ++index) {
            const int length = wall.lengthOf(row, index);
            const Position end = start + length;
            const QRgb colour = palette.isOutline()
                                    ? palette.vacant
                                    : palette.brick(wall, {row, index, start - wall.shift(row), length});
            if (!wall.isLaid({row, index})) {
                start = end;
                continue;
            }
            QPolygonF face = ring.sector(start, end, row, row + 1, palette.isOutline() ? 0 : mortar);
            palette.isOutline() ? canvas.stroke(face << QPointF(face.front()), palette.ink, 1)
                                : canvas.fill(face, colour);
            const double room = std::min(length * ring.unitAt(row + 0.5) - mortar, ring.thickness());
            if (const int size = labelSize(length, room, std::min(0.62 * ring.thickness(), room));
                style.labels && size > 0)
                canvas.number(ring.point((start + end) / 2.0, row + 0.5), length, size, Palette::labelOn(colour));
            if (std::ranges::binary_search(wall.clashes(), start % wall.width())) {
                const double half = (mortar + 1) / ring.unitAt(row + 0.5);
                canvas.fill(ring.sector(start - half, start + half, row, row + 1, 0), Palette::clash);
            }
            start = end;
        }
    }
}

}  // namespace bricklayer
