#include "core/find/plan.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "kernels/middle.h"

namespace bricklayer {
namespace {

using kernel::U32;

// Below these orders, eviction on the whole wall is as fast as sweeping first. With free positions a processor could
// wait until about 120, but a GPU needs the smaller workspace, and a seed must give the same walls on both.
constexpr U32 smallestSweptOrder = 96;
constexpr U32 smallestSweptOrderWithSpare = 72;

kernel::Plan planWholeWall(const Problem& problem) {
    kernel::Plan plan{};
    plan.order = problem.order;
    plan.symmetric = problem.variant.symmetric ? 1 : 0;
    plan.rows = problem.height >> plan.symmetric;
    plan.margin = problem.variant.corral ? problem.height - 1 : 0;
    plan.span = problem.width() + plan.margin;
    plan.swept = plan.cut = plan.margin;
    plan.hintMask = std::bit_ceil(plan.order + 1) - 1;
    plan.rowWords = plan.order / 64 + 1;
    plan.spare = problem.sparePositions() >> plan.symmetric;
    plan.longest = longestOf(problem.order, problem.givens.get());
    plan.stuckAfterFlips = 256;
    plan.patience = 24;
    return plan;
}

// The counts were measured. With too few loose bricks the sweep cannot fill every position; with too
// few reserved ones eviction finds no exchanges; beyond that, a narrower middle is faster.
void addSweep(kernel::Plan& plan) {
    const double octaves = std::log2(plan.order);
    const auto loose = U32(std::lround(1.8 * octaves + 1));
    plan.reservedPairs = U32(std::lround(3 * octaves - 6));
    const U32 middleBricks = loose + 2 * plan.reservedPairs;
    const auto leaving = [&](U32 bricks) { return (plan.span - bricks * (plan.order + 1) / 2) / 2; };
    plan.cut = leaving(middleBricks);
    plan.swept = leaving(loose);
    plan.origin = plan.cut - plan.order;
    plan.hintMask = std::bit_ceil(3 * middleBricks) - 1;
    plan.bookingMask = std::bit_ceil(plan.order + 1) - 1;
    plan.patience = U32(std::lround(0.62 * octaves * octaves - 5));

    // Free positions shorten the last walks, so the middle gets more than its share of a few.
    const double sweptSlots = (2 * (plan.swept - plan.margin)) >> plan.symmetric;
    const double looseSlots = (plan.span - 2 * plan.swept) >> plan.symmetric;
    const double spare = plan.spare;
    const double kept = std::max(spare * looseSlots / (sweptSlots + looseSlots), std::min(spare, looseSlots / 8));
    plan.spareRate = U32(std::ldexp((spare - kept) / sweptSlots, 32));
}

void sizeMiddle(kernel::Plan& plan) {
    plan.extent = plan.span - 2 * plan.origin;
    plan.slotCount = (plan.extent >> plan.symmetric) + 1;
    plan.middleSlots = (plan.span - 2 * plan.cut) >> plan.symmetric;
    // The search's own first layout leaves few joints homeless; a user's can leave nearly all.
    plan.waitingMask = std::bit_ceil(plan.keepsOrder != 0 ? plan.middleSlots : plan.middleSlots / 10 + 20) - 1;
    plan.rowHints = std::min(plan.order, plan.hintMask) + 1;
    plan.hintsAreExact = kernel::hasSweep(&plan) ? 0 : 1;
}

// A row is its joints, wherever it starts and however its equal bricks are numbered.
std::uint64_t fingerprintOfJoints(WallView wall) {
    std::uint64_t fingerprint = 0;
    for (int row = 0; row < wall.height(); ++row) {
        std::uint64_t joints = 0;
        Position position = wall.shift(row);
        for (const Length brick : wall.row(row))
            joints += kernel::scramble((position += wall.lengthOf(brick)) % wall.width() + 1);
        fingerprint += kernel::scramble(joints);
    }
    return fingerprint;
}

// Where positions far outnumber joints, walks are short, so budgets go by the joints.
kernel::Plan planGiven(const Problem& problem) {
    kernel::Plan plan = planWholeWall(problem);
    plan.patience = 400;
    if (problem.givens->hasOwnLengths()) plan.stuckAfterFlips = 32;
    sizeMiddle(plan);
    const U32 joints = plan.rows * plan.order;
    plan.middleSlots = std::min(plan.middleSlots, 2 * joints);
    plan.waitingMask = std::bit_ceil(joints) - 1;
    plan.hintMask = std::bit_ceil(8 * plan.order) - 1;
    plan.rowHints = std::min(plan.longest, plan.hintMask) + 1;
    plan.hintsAreExact = 0;
    return plan;
}

}  // namespace

kernel::Plan planSearch(const Problem& problem) {
    if (problem.givens) return planGiven(problem);
    kernel::Plan plan = planWholeWall(problem);
    if (plan.order >= (plan.spare < plan.order / 8 ? smallestSweptOrder : smallestSweptOrderWithSpare)) addSweep(plan);
    sizeMiddle(plan);
    return plan;
}

kernel::Plan planRepair(const Problem& problem) {
    kernel::Plan plan = planWholeWall(problem);
    plan.keepsOrder = 1;
    plan.patience = 200;
    sizeMiddle(plan);
    return plan;
}

std::size_t workspaceBytes(const kernel::Plan& plan) {
    return kernel::workspaceWords(&plan, kernel::ownTypeBytes()) * sizeof(kernel::U64);
}

double expectedSteps(const Problem& problem) {
    const kernel::Plan plan = planSearch(problem);
    const double stepsPerSlot = plan.spare >= plan.order / 8 ? 2.5
                                : kernel::hasSweep(&plan)    ? 2 * std::log2(plan.order)
                                                             : 5;
    return 2.0 * plan.swept + stepsPerSlot * plan.middleSlots + 30;
}

SampledStrand sampleOf(const kernel::Strand& strand) {
    using Phase = SampledStrand::Phase;
    const auto sample = [&](Phase phase) { return SampledStrand{phase, strand.attempt, strand.homeless}; };
    switch (strand.phase) {
        case kernel::Sweeping:
        case kernel::Releasing: return sample(Phase::Sweeping);
        case kernel::Evicting: return sample(Phase::Evicting);
        case kernel::Reading:
        case kernel::Stable: return sample(Phase::Found);
        case kernel::Dead: return sample(Phase::Dead);
        default: return sample(Phase::Laying);
    }
}

std::uint64_t fingerprintOf(const kernel::Plan& plan, WallView wall) {
    if (wall.givens != nullptr) return fingerprintOfJoints(wall);
    std::uint64_t fingerprint = 0;
    for (U32 row = 0; row < plan.rows; ++row)
        fingerprint += kernel::rowFingerprint(&plan, wall.row(int(row)).data(), row);
    return fingerprint;
}

void completeWall(const Problem& problem, std::span<Length> bricks) {
    if (!problem.variant.symmetric) return;
    const auto half = bricks.first(bricks.size() / 2);
    std::reverse_copy(half.begin(), half.end(), half.end());
}

}  // namespace bricklayer
