#pragma once

#include "ui/render/scene.h"

namespace bricklayer {

// One direction of an edit: the stretch of bricks that it changes. That is far smaller than a scene, so
// every edit can be kept.
class WallChange {
public:
    // What makes `to` out of `from`, which has the same order and height. `marks` go with the new wall.
    WallChange(const Wall& from, const Wall& to, std::vector<bool> marks);

    bool movesNoBrick() const { return bricks_.empty(); }
    const std::vector<bool>& marks() const { return marks_; }
    Wall appliedTo(const Wall& from) const;
    ScenePointer appliedTo(const Scene& from) const;

private:
    std::ptrdiff_t firstBrick_ = 0;
    std::vector<Length> bricks_;
    std::vector<Shift> shifts_;
    std::optional<Origin> origin_;
    GivensPointer givens_;
    std::vector<bool> marks_;
};

}  // namespace bricklayer
