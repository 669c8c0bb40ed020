#include "core/find/native_strand.h"

#include "core/cpu_dispatch.h"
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

NativeStrand::NativeStrand(const kernel::Plan& plan) : plan_(plan) {
    const WorkspaceSizes sizes(plan);
    unused_.resize(sizes.unused);
    lanes_.resize(sizes.lanes);
    bookings_.resize(sizes.bookings);
    joints_.resize(sizes.joints);
    owners_.resize(sizes.owners);
    waiting_.resize(sizes.waiting);
    hints_.resize(sizes.hints);
}

void NativeStrand::start(std::uint64_t seed, std::uint64_t attempt, std::span<Length> bricks) {
    strand_ = kernel::newStrand(seed, attempt);
    bricks_ = bricks;
}

std::uint32_t NativeStrand::advance(std::uint32_t steps) { return advanceCopies(plan_, workspace(), strand_, steps); }

void NativeStrand::readRows() {
    const kernel::Workspace space = workspace();
    for (kernel::U32 row = 0; row < plan_.rows; ++row) kernel::readRow(&plan_, &space, row);
}

kernel::Workspace NativeStrand::workspace() {
    return {bricks_.data(), unused_.data(), lanes_.data(),   bookings_.data(),
            joints_.data(), owners_.data(), waiting_.data(), hints_.data()};
}

}  // namespace bricklayer
