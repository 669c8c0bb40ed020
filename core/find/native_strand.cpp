#include "core/find/native_strand.h"

#include <cassert>

#include "core/cpu_dispatch.h"
#include "core/find/strand_invariants.h"
#include "kernels/advance.h"

namespace bricklayer {
namespace {

// Local copies cannot alias the arrays, so they stay in registers. A constant `symmetric` folds out of every step.
BRICKLAYER_HOT std::uint32_t advanceCopies(const kernel::Plan& givenPlan, const kernel::Workspace& givenSpace,
                                           kernel::Strand& state, std::uint32_t steps) {
    kernel::Plan plan = givenPlan;
    const kernel::Workspace space = givenSpace;
    kernel::Strand strand = state;
    std::uint32_t taken = 0;
    if (plan.symmetric == 0) {
        taken = kernel::advance(&plan, &space, &strand, steps);
    } else {
        plan.symmetric = 1;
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

std::uint32_t NativeStrand::nextWalker() {
    if (strand_.walker == kernel::JointId{}) strand_.walker = kernel::beginTurn(&plan_, &space_, &strand_);
    return strand_.walker;
}

void NativeStrand::readRows() {
    for (kernel::U32 row = 0; row < plan_.rows; ++row) kernel::readRow(&plan_, &space_, row);
}

std::string_view NativeStrand::brokenInvariant() const { return brokenInvariantOf(plan_, space_, strand_); }

}  // namespace bricklayer
