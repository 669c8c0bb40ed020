#pragma once

#include <algorithm>
#include <bit>

#include "kernels/random.h"
#include "ui/render/drawable_wall.h"

namespace bricklayer {

// The brick that gives a tile of a mosaic its colour. It lies at a place that depends on the tile but has no
// pattern: a regular grid of samples would beat against a regular wall, as moiré.
inline Brick sampleOfTile(const DrawableWall& wall, int firstRow, int rows, double start, double units) {
    const std::uint64_t dice = kernel::scramble(kernel::scramble(firstRow + 1) + std::bit_cast<std::uint64_t>(start));
    const int row = firstRow + int((dice >> 32) * rows >> 32);
    const double position = std::clamp(start + units * double(std::uint32_t(dice)) * 0x1p-32, 0.0, wall.width() - 1.0);
    return wall.brickAt(row, wall.offsetOf(row, Position(position)));
}

}  // namespace bricklayer
