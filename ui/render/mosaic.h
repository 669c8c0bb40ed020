#pragma once

#include <algorithm>
#include <bit>

#include "kernels/random.h"
#include "ui/render/drawable_wall.h"

namespace bricklayer {

// The brick that gives a tile of a mosaic its colour. It lies at a place that depends on the tile but has no
// pattern: a regular grid of samples would beat against a regular wall, as moiré.
inline Brick sampleOfTile(const DrawableWall& wall, int firstRow, int rows, double start, double units) {
    // Neighbours share their row, which a constructed wall has to work out.
    constexpr double tilesInARow = 12;
    const std::uint64_t course = kernel::scramble(firstRow + 1);
    const std::uint64_t stretch = std::uint64_t(start / units / tilesInARow + 1 + double(course & 0xff) / 256);
    const int row = firstRow + int((kernel::scramble(course - stretch) >> 32) * rows >> 32);
    const std::uint64_t dice = kernel::scramble(course + std::bit_cast<std::uint64_t>(start));
    const double position = std::clamp(start + units * double(std::uint32_t(dice)) * 0x1p-32, 0.0, wall.width() - 1.0);
    return wall.brickAt(row, wall.offsetOf(row, Position(position)));
}

}  // namespace bricklayer
