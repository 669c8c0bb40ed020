#include "core/find/native_strand.h"

#include <algorithm>
#include <cassert>

#include "core/cpu_dispatch.h"
#include "core/find/joint_finder.h"
#include "core/find/strand_invariants.h"
#include "kernels/advance.h"

namespace bricklayer {
namespace {

// Local copies cannot alias the arrays, so they stay in registers. What is constant in a branch folds out of every
// step.
BRICKLAYER_HOT std::uint32_t advanceCopies(const kernel::Plan& givenPlan, const kernel::Workspace& givenSpace,
                                           kernel::Strand& state, std::uint32_t steps) {
    kernel::Plan plan = givenPlan;
    const kernel::Workspace space = givenSpace;
    kernel::Strand strand = state;
    std::uint32_t taken = 0;
    if (plan.symmetric != 0) {
        plan.symmetric = 1;
        taken = kernel::advance(&plan, &space, &strand, steps);
    } else if (plan.hintsAreExact != 0) {
        plan.hintMask = ~0U;
        taken = kernel::advance(&plan, &space, &strand, steps);
    } else {
        taken = kernel::advance(&plan, &space, &strand, steps);
    }
    state = strand;
    return taken;
}

}  // namespace

NativeStrand::NativeStrand(const kernel::Plan& plan) : plan_(plan), memory_(workspaceBytes(plan)) {}

void NativeStrand::start(std::uint64_t seed, std::uint64_t attempt, std::span<Length> bricks) {
    strand_ = kernel::newStrand(seed, attempt);
    space_ = kernel::workspaceAt(&plan_, reinterpret_cast<kernel::U64*>(memory_.data()), bricks.data());
}

std::uint32_t NativeStrand::advance(std::uint32_t steps) {
    const std::uint32_t taken = advanceCopies(plan_, space_, strand_, steps);
    assert(brokenInvariant().empty());
    return taken;
}

void NativeStrand::beginTurn() {
    if (strand_.walkerRow == kernel::NoRow) kernel::beginTurn(&plan_, &space_, &strand_);
}

void NativeStrand::readRows(std::span<Length> bricks) {
    const JointFinder joints(plan_, space_, strand_);
    for (kernel::U32 row = 0; row < plan_.rows; ++row)
        std::ranges::copy(joints.bricksOfMiddle(row),
                          bricks.subspan(std::size_t{row} * plan_.order + space_.lanes[row].laid).begin());
}

std::string_view NativeStrand::brokenInvariant() const { return brokenInvariantOf(plan_, space_, strand_); }

}  // namespace bricklayer
