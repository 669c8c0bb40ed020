#include "ui/wall_change.h"

#include <algorithm>

namespace bricklayer {

WallChange::WallChange(const Wall& from, const Wall& to, std::vector<bool> marks)
    : shifts_(to.shifts), origin_(to.origin), givens_(to.givens), marks_(std::move(marks)) {
    const auto first = std::ranges::mismatch(to.bricks, from.bricks).in1;
    const auto end = std::mismatch(to.bricks.rbegin(), std::reverse_iterator(first), from.bricks.rbegin()).first.base();
    firstBrick_ = first - to.bricks.begin();
    bricks_.assign(first, end);
}

Wall WallChange::appliedTo(const Wall& from) const {
    Wall wall = Wall::copyOf(from.view(), origin_);
    std::ranges::copy(bricks_, wall.bricks.begin() + firstBrick_);
    wall.shifts = shifts_;
    wall.givens = givens_;
    return wall;
}

ScenePointer WallChange::appliedTo(const Scene& from) const {
    return std::make_shared<Scene>(std::make_shared<Wall>(appliedTo(*from.wall())), marks_);
}

}  // namespace bricklayer
