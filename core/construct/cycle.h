#pragma once

#include "core/construct/joint_set.h"
#include "core/construct/tables.h"

namespace bricklayer {

// The middle of every row: one common round of L bricks, nearly all the even lengths.
//
// The brick that follows a joint depends only on its position modulo L. As in a juggling pattern, no two bricks end at
// one position, so the positions fall into threads that never meet. The bricks of one period form a single round
// and add up to L * h. So there are h threads, one for each row, and each is back in step after one round.
class Cycle {
public:
    // Adds its bricks to the pattern. A period begins at `origin`.
    Cycle(const CycleTable& table, Position height, Position origin, std::vector<std::uint64_t>& pattern);

    Position width() const { return period_ * height_; }
    JointSet::Run roundFrom(Position entry, Part lead) const;
    int threadAt(Position position) const;

private:
    std::uint32_t jointFor(Position position) const { return jointAt_[floorMod(position - origin_, period_)]; }

    Position height_;
    Position period_;
    Position origin_;
    std::vector<std::uint32_t> jointAt_;  // In the pattern, for each place in the period.
    const std::vector<std::uint64_t>& pattern_;
};

}  // namespace bricklayer
