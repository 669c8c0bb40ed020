#include "core/find/repair.h"

#include <algorithm>
#include <numeric>
#include <random>

#include "core/failure.h"
#include "core/wall/verifier.h"
#include "core/words.h"

namespace bricklayer {
namespace {

kernel::Plan planFor(WallView wall) {
    const Problem problem{wall.order, wall.height(), variantOf(wall.isCorral())};
    requireSolvable(problem);
    if (wall.order > largestRepairedOrder)
        throw badInput("walls can be repaired up to n = {}", grouped(largestRepairedOrder));
    if (!std::ranges::equal(wall.shifts, problem.shifts()))
        throw badInput("a corral can be repaired only if its shifts are 0, 1, 2 and so on");
    return planRepair(problem);
}

}  // namespace

Wall dealtPuzzle(const Problem& problem, std::uint64_t seed) {
    Wall wall{problem.order, BulkVector<Length>(problem.brickCount()), problem.shifts(), {}};
    std::mt19937_64 random(seed);
    constexpr int mostDeals = 100;
    int deals = 0;
    do {
        for (int row = 0; row < problem.height; ++row) {
            std::iota(wall.row(row).begin(), wall.row(row).end(), 1);
            std::ranges::shuffle(wall.row(row), random);
        }
    } while (problem.height > 1 && !Verifier().check(wall.view()) && ++deals < mostDeals);
    return wall;
}

Repair::Repair(WallView start, std::uint64_t seed) : wall_(Wall::copyOf(start)), seed_(seed), strand_(planFor(start)) {
    startAttempt();
}

void Repair::startAttempt() {
    movesBefore_ = moves();
    strand_.start(seed_, attempts_++, wall_.bricks);
    while (strand_.state().phase != kernel::Evicting) strand_.advance(1);
}

void Repair::advance(std::uint64_t moves) {
    constexpr std::uint64_t mostStepsAtOnce = 1 << 20;
    const std::uint64_t goal = this->moves() + moves;
    while (!isDone() && (this->moves() < goal || strand_.state().homeless == 0)) {
        const std::uint64_t left = goal - std::min(goal, this->moves());
        strand_.advance(std::uint32_t(std::clamp<std::uint64_t>(left, 1, mostStepsAtOnce)));
        if (strand_.state().phase != kernel::Dead) continue;
        // Stuck for good: only a new deal helps.
        const WallView old = wall_.view();
        wall_ = dealtPuzzle({old.order, old.height(), variantOf(old.isCorral())}, seed_ + attempts_);
        startAttempt();
    }
    strand_.readRows();
}

std::optional<Wall> repairGently(WallView start, std::uint64_t seed, const std::stop_token& stop) {
    constexpr std::uint64_t movesPerSlice = 1 << 20;
    const std::size_t tries = std::clamp<std::size_t>(400'000 / start.bricks.size(), 1, 2000);
    std::optional<Wall> best;
    std::ptrdiff_t fewestMoved = 0;
    for (std::size_t index = 0; index < tries; ++index) {
        Repair repair(start, seed + index);
        while (!repair.isDone()) {
            if (stop.stop_requested()) return std::nullopt;
            repair.advance(movesPerSlice);
        }
        const std::vector<bool> moved = movedBricks(start, repair.wall().view());
        if (const auto count = std::count(moved.begin(), moved.end(), true); !best || count < fewestMoved) {
            best = repair.wall();
            fewestMoved = count;
        }
    }
    return best;
}

std::vector<bool> movedBricks(WallView before, WallView after) {
    std::vector<bool> moved;
    moved.reserve(after.bricks.size());
    std::vector<int> startOf(before.order + 1);
    for (int row = 0; row < before.height(); ++row) {
        int position = 0;
        for (const Length length : before.row(row)) startOf[length] = std::exchange(position, position + length);
        position = 0;
        for (const Length length : after.row(row))
            moved.push_back(startOf[length] != std::exchange(position, position + length));
    }
    return moved;
}

}  // namespace bricklayer
