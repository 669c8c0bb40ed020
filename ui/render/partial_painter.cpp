#include "ui/render/partial_painter.h"

#include <algorithm>

#include "ui/render/numbers.h"

namespace bricklayer {
namespace {

constexpr int mostBricksInTray = 24;
constexpr double trayGap = 16;
constexpr double tileGap = 2;

// Longer bricks have wider tiles, though not to scale.
double tileWidth(int length, int longest) { return 7 + 7.5 * digitsOf(length) + 9.0 * length / longest; }

// Open stretches are ruled like squared paper, so that a length can be counted off.
void paintGround(Canvas& canvas, const PartialScene& scene, const Layout& layout, const Palette& palette) {
    for (int strip = 0; strip < layout.strips(); ++strip) {
        const Position begin = strip * layout.stripUnits;
        const Position end = std::min(begin + layout.stripUnits, layout.wallWidth);
        const QRectF ground(layout.origin.x(), layout.rowsTop(strip), double(end - begin) * layout.unit,
                            layout.rowsHeight());
        canvas.fill(ground, blend(palette.vacant, palette.ink, 0.035), 0);
        for (Position position = begin + 1; position < end && layout.unit >= 4; ++position)
            canvas.fill(QRectF(layout.xOf(double(position), strip) - 0.4, ground.top(), 0.8, ground.height()),
                        blend(palette.vacant, palette.ink, position % 5 == 0 ? 0.3 : 0.14), 0);
        for (int row = 0; row <= scene.height() && layout.rowHeight >= 6; ++row)
            canvas.fill(QRectF(ground.left(), ground.top() + row * layout.rowHeight - 0.5, ground.width(), 1),
                        palette.faint, 0);
        canvas.frame(ground, palette.faint, 1);
    }
}

}  // namespace

double Tray::width(const PartialScene& scene, double scale) {
    double widest = 0;
    for (int row = 0; row < scene.height() && scene.order() <= mostBricksInTray; ++row) {
        double width = trayGap;
        for (const int length : lengthsBeside(*scene.givens(), scene.givens()->pinsOf(row)))
            width += tileWidth(length, scene.longest()) + tileGap;
        widest = std::max(widest, width * scale);
    }
    return widest;
}

Tray::Tray(const PartialScene& scene, const Layout& layout, double scale) {
    const double height = std::min(layout.rowHeight - 5, 24 * scale);
    for (int row = 0; row < scene.height() && scene.order() <= mostBricksInTray; ++row) {
        std::vector<int> loose = scene.wall().looseLengths(row);
        QPointF corner(layout.origin.x() + layout.size().width() + trayGap * scale,
                       layout.rowsTop(0) + (row + 0.5) * layout.rowHeight - height / 2);
        for (const int length : lengthsBeside(*scene.givens(), scene.givens()->pinsOf(row))) {
            const auto found = std::ranges::find(loose, length);
            tiles.push_back({{corner, QSizeF(tileWidth(length, scene.longest()) * scale, height)},
                             row,
                             length,
                             found != loose.end()});
            if (found != loose.end()) loose.erase(found);
            corner.rx() += tiles.back().box.width() + tileGap * scale;
        }
    }
}

void paintLooseBrick(Canvas& canvas, const QRectF& box, int row, int length, const Palette& palette) {
    const QRgb colour = palette.isOutline() ? palette.vacant : palette.brick(row, length);
    canvas.fill(box, colour, palette.isOutline() ? 0 : 3);
    if (palette.isOutline()) canvas.frame(box, palette.ink, 1);
    if (const int size = labelSize(length, box.width(), std::min(0.8 * box.height(), 5.5 + 0.28 * box.height()));
        size > 0)
        canvas.number(box.center(), length, size, Palette::labelOn(colour));
}

void paintPartialWall(Canvas& canvas, const PartialScene& scene, const Layout& layout, Style style,
                      const QRectF& exposed, double tile, const Tray& tray, const Annotations& annotations) {
    if (style.colouring == Colouring::Brick) style.colouring = Colouring::Length;  // Mortar would hide the ground.
    const Palette palette(style, scene.longest());
    paintGround(canvas, scene, layout, palette);
    paintWall(canvas, scene, layout, style, exposed, tile, annotations);
    for (const Tray::Tile& each : tray.tiles) {
        if (each.isLoose)
            paintLooseBrick(canvas, each.box, each.row, each.length, palette);
        else
            canvas.fill(each.box, blend(palette.vacant, palette.ink, 0.07), 3);
    }
}

}  // namespace bricklayer
