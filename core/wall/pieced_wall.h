#pragma once

#include "core/wall/wall_source.h"
#include "kernels/bands.h"

namespace bricklayer {

struct RowPiece : kernel::Piece {
    int bricks() const { return count == 0 ? 1 : int(count); }

    Part part = Part::None;
};

struct PiecedRow {
    Position shift = 0;
    std::vector<RowPiece> pieces;
};

// A wall whose rows are a few pieces each of one pattern of bricks, so that it takes memory only in proportion to n.
// The pattern's bricks must be about equally long on average, or finding one is slow.
class PiecedWall : public WallSource {
public:
    virtual std::span<const std::uint64_t> pattern() const = 0;  // The positions of its joints.
    virtual PiecedRow piecesOf(int row) const = 0;

    Position shift(int row) const override { return isCorral() ? recentRow(row).shift : 0; }
    void readRow(int row, std::span<std::uint32_t> lengths) const override;
    Brick brickAt(int row, Position offset) const override;
    Brick brickNumber(int row, int index) const override;
    Part partOf(const Brick& brick) const;

protected:
    PiecedWall();

private:
    const PiecedRow& recentRow(int row) const;  // Good until this thread asks for another.

    std::uint64_t serial_;
};

}  // namespace bricklayer
