#include "core/find/strand_invariants.h"

#include <algorithm>
#include <span>
#include <vector>

#include "core/find/joint_finder.h"
#include "kernels/eviction.h"

namespace bricklayer {
namespace {

using kernel::U32;

// Counts how often each length occurs in a row.
class LengthCounts {
public:
    explicit LengthCounts(U32 order) : counts_(order + 2, 0) {}

    void add(U32 length) { ++counts_[std::min<std::size_t>(length, counts_.size() - 1)]; }

    void addLaid(const kernel::Plan& plan, const kernel::Workspace& space, U32 row) {
        for (const U32 lane : {row, plan.rows + row})
            for (U32 index = 0; index < space.lanes[lane].laid; ++index)
                add(space.bricks[std::size_t{row} * plan.order + kernel::placeOfBrick(&plan, lane, index)]);
    }

    bool hasNoneTwice() const { return counts_.front() == 0 && counts_.back() == 0 && std::ranges::max(counts_) <= 1; }
    bool has(U32 length) const { return counts_[length] != 0; }

private:
    std::vector<U32> counts_;
};

std::string_view brokenWhileSweeping(const kernel::Plan& plan, const kernel::Workspace& space) {
    for (U32 row = 0; row < plan.rows; ++row) {
        LengthCounts lengths(plan.order);
        lengths.addLaid(plan, space, row);
        if (!lengths.hasNoneTwice()) return "a row has laid a brick twice";
        const kernel::U64* const unused = kernel::unusedOfLane(&plan, &space, row);
        for (U32 length = 1; length <= plan.order; ++length)
            if (lengths.has(length) && (unused[length / 64] >> length % 64 & 1) != 0)
                return "a laid brick counts as unused";
    }
    return {};
}

std::string_view brokenWhileEvicting(const kernel::Plan& plan, const kernel::Workspace& space,
                                     const kernel::Strand& strand) {
    const JointFinder joints(plan, space, strand);
    std::size_t moving = 0;
    for (U32 row = 0; row < plan.rows; ++row) {
        LengthCounts lengths(plan.order);
        lengths.addLaid(plan, space, row);
        const std::vector<int> bricks = joints.bricksOfMiddle(row);
        if (bricks.size() != kernel::bricksInMiddle(&plan, &space, row))
            return "a row's joints do not run from edge to edge";
        for (U32 position = space.lanes[row].end - plan.origin; const int length : bricks) {
            lengths.add(length);
            const kernel::Joint next = joints.at(row, position += length).value_or(kernel::Joint());
            if (next.row != kernel::EveryRow && int(next.left) != length)
                return "two joints differ on the brick between them";
        }
        if (!lengths.hasNoneTwice()) return "a row is no permutation";
        moving += bricks.size() - 1;
    }
    if (joints.homeless().size() != strand.homeless) return "the walkers are not the homeless joints";
    const auto isMoving = [](const kernel::Joint& joint) {
        return joint.row != kernel::NoRow && joint.row < kernel::Fixed;
    };
    if (std::size_t(std::ranges::count_if(std::span(space.joints, plan.slotCount), isMoving)) + strand.homeless !=
        moving)
        return "a slot has a joint of no row";
    return {};
}

}  // namespace

std::string_view brokenInvariantOf(const kernel::Plan& plan, const kernel::Workspace& space,
                                   const kernel::Strand& strand) {
    if (strand.phase == kernel::Sweeping) return brokenWhileSweeping(plan, space);
    if (strand.phase == kernel::Evicting) return brokenWhileEvicting(plan, space, strand);
    return {};
}

}  // namespace bricklayer
