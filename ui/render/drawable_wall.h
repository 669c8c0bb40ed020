#pragma once

#include "core/wall/wall_source.h"

namespace bricklayer {

// What the renderer asks of a wall: only ever about the part that it paints.
class DrawableWall : public WallSource {
public:
    // The first row with a joint at the position.
    virtual std::optional<int> ownerOf(Position position) const = 0;
    virtual std::span<const Position> clashes() const { return {}; }  // In order.
    virtual int partsIn(int /*row*/) const { return order(); }        // Its bricks, and its open stretches.
    virtual bool isMarked(const Brick& /*brick*/) const { return false; }
    virtual bool isLaid(const Brick& /*brick*/) const { return true; }
    virtual Part partOf(const Brick& /*brick*/) const { return Part::None; }
    virtual std::optional<Origin> origin() const { return std::nullopt; }
};

using DrawablePointer = std::shared_ptr<const DrawableWall>;

}  // namespace bricklayer
