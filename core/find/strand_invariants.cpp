#include "core/find/strand_invariants.h"

#include <algorithm>
#include <span>
#include <vector>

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
    std::vector<U32> homeless;
    U32 housed = 0;
    for (U32 row = 0; row < plan.rows; ++row) {
        LengthCounts lengths(plan.order);
        lengths.addLaid(plan, space, row);
        const kernel::Joint* const joints = kernel::jointsOfRow(&plan, &space, row);
        const U32 last = kernel::bricksInMiddle(&plan, &space, row);
        for (U32 index = 0, link = 0; index < last; ++index, link = joints[link].after) {
            const U32 next = joints[link].after;
            if (next > last || (next == last) != (index + 1 == last) || joints[next].before != link)
                return "a row's links do not run from edge to edge";
            lengths.add(joints[next].position - joints[link].position);
            if (link == 0) continue;
            const U32 id = row << plan.rowShift | link;
            if (space.owners[kernel::slotOf(&plan, joints[link].position)] == id)
                ++housed;
            else
                homeless.push_back(id);
        }
        if (!lengths.hasNoneTwice()) return "a row is no permutation";
    }
    const auto isJoint = [](kernel::JointId owner) { return owner != 0 && owner != ~kernel::JointId{0}; };
    if (U32(std::ranges::count_if(std::span(space.owners, plan.slotCount), isJoint)) != housed)
        return "a slot's owner is elsewhere";

    std::vector<U32> walkers;
    if (strand.walker != 0) walkers.push_back(strand.walker);
    for (U32 place = strand.nextWaiting; place != strand.endWaiting; ++place)
        walkers.push_back(space.waiting[place & plan.waitingMask]);
    std::ranges::sort(walkers);
    std::ranges::sort(homeless);
    if (walkers != homeless || homeless.size() != strand.homeless) return "the walkers are not the homeless joints";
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
