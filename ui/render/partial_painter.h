#pragma once

#include <vector>

#include "ui/render/partial_scene.h"
#include "ui/render/wall_painter.h"

namespace bricklayer {

// Right of each row, a tile for each brick that is not pinned. A tile keeps its place while its brick is laid.
struct Tray {
    struct Tile {
        QRectF box;
        int row = 0;
        int length = 0;
        bool isLoose = true;
    };

    Tray(const PartialScene& scene, const Layout& layout, double scale);

    static double width(const PartialScene& scene, double scale);  // 0 for rows too long to have one.

    std::vector<Tile> tiles;
};

// One brick by itself, as a tile or in a player's hand.
void paintLooseBrick(Canvas& canvas, const QRectF& box, int row, int length, const Palette& palette);

void paintPartialWall(Canvas& canvas, const PartialScene& scene, const Layout& layout, Style style,
                      const QRectF& exposed, double tile, const Tray& tray, const Annotations& annotations = {});

}  // namespace bricklayer
