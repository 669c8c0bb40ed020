#pragma once

#include <vector>

#include "core/wall/partial_wall.h"
#include "ui/render/drawable_wall.h"

namespace bricklayer {

// The walls that an export or a print is of.
struct ExportChoice {
    DrawablePointer onShow;
    WallList walls;   // In place of that one, if there are any.
    int puzzles = 1;  // Of a puzzle on show: it, and new ones of its order and level.

    std::size_t count() const { return walls.empty() ? puzzles : walls.size(); }
    bool isPartial() const;
    bool hasMorePuzzles() const;  // To be had.

    // These can take seconds.
    std::vector<PartialWall> partialWalls() const;
    std::vector<DrawablePointer> drawables() const;

    // Enough for one page, at once: the wall on show stands in for those that would take long.
    std::vector<DrawablePointer> forPreview(std::size_t most) const;
};

}  // namespace bricklayer
