#pragma once

#include "core/construct/construction.h"
#include "ui/render/drawable_wall.h"

namespace bricklayer {

// A constructed wall, of which only what is painted is worked out.
class ConstructedDrawing final : public DrawableWall {
public:
    explicit ConstructedDrawing(const Problem& problem, std::optional<int> onlyRow = {}) : wall_(problem, onlyRow) {}

    const Construction& wall() const { return wall_; }

    int order() const override { return wall_.order(); }
    int height() const override { return wall_.height(); }
    bool isCorral() const override { return wall_.isCorral(); }
    Position shift(int row) const override { return wall_.shift(row); }
    void readRow(int row, std::span<std::uint32_t> lengths) const override { wall_.readRow(row, lengths); }
    Brick brickAt(int row, Position offset) const override { return wall_.brickAt(row, offset); }
    Brick brickNumber(int row, int index) const override { return wall_.brickNumber(row, index); }
    std::optional<int> ownerOf(Position position) const override { return wall_.ownerOf(position); }
    Part partOf(const Brick& brick) const override { return wall_.partOf(brick); }

private:
    Construction wall_;
};

using ConstructedPointer = std::shared_ptr<const ConstructedDrawing>;

}  // namespace bricklayer
