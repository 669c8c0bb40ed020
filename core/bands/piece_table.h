#pragma once

#include "core/wall/pieced_wall.h"

namespace bricklayer {

// All the pieces of a wall, in the arrays that a device takes.
struct PieceTable {
    explicit PieceTable(const PiecedWall& wall);

    int height() const { return int(shifts.size()); }
    kernel::RowOfPieces row(int index) const {
        return {pattern.data(), pieces.data() + firstPieces[index], pieces.data() + firstPieces[index + 1],
                shifts[index]};
    }

    std::uint32_t order;
    std::uint64_t ringWidth;  // 0 unless it is a corral.
    std::span<const std::uint64_t> pattern;
    std::vector<kernel::Piece> pieces;
    std::vector<std::uint32_t> firstPieces{0};  // By row, and one more for the end.
    std::vector<std::uint64_t> shifts;
    std::optional<int> malformedRow;  // The first that has not n bricks, or leaves the pattern. The table ends there.
};

// Some rows whose lengths, or some positions whose joints, are checked together.
struct Band {
    enum class Kind { Rows, Positions };

    Kind kind;
    std::uint64_t from;
    std::uint32_t size;
};

}  // namespace bricklayer
