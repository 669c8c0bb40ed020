#include "core/find/repair.h"

#include <algorithm>
#include <numeric>
#include <random>

#include "core/exact/impossibility.h"
#include "core/failure.h"
#include "core/find/given_strand.h"
#include "core/find/highest.h"
#include "core/stopwatch.h"
#include "core/wall/verifier.h"
#include "core/words.h"

namespace bricklayer {
namespace {

std::unique_ptr<NativeStrand> strandFor(WallView wall) {
    const Problem problem = shapeOf(wall);
    requireSolvable(problem);
    if (wall.order > largestRepairedOrder)
        throw badInput("walls can be repaired up to n = {}", grouped(largestRepairedOrder));
    if (!std::ranges::equal(wall.shifts, problem.shifts()))
        throw badInput("a corral can be repaired only if its shifts are 0, 1, 2 and so on");
    if (const auto obstacle = plainObstacleTo(problem)) throw noSuchWall(problem, obstacle);
    if (problem.givens) return std::make_unique<GivenStrand>(problem, true);
    return std::make_unique<NativeStrand>(planRepair(problem));
}

}  // namespace

Wall dealtRows(const Problem& problem, std::uint64_t seed) {
    Wall wall{problem.order, BulkVector<Length>(problem.brickCount()), problem.shifts(), {}, problem.givens};
    std::mt19937_64 random(seed);
    constexpr int mostDeals = 100;
    int deals = 0;
    const auto given = hasPins(problem.givens.get()) ? std::make_unique<GivenStrand>(problem, false) : nullptr;
    do {
        if (given && !given->dealAtRandom(random(), wall.bricks)) {
            if (const auto obstacle = plainObstacleTo(problem)) throw noSuchWall(problem, obstacle);
            throw answerIsNo("no way was found to deal the rows around their pins");
        }
        for (int row = 0; row < problem.height && !given; ++row) {
            std::iota(wall.row(row).begin(), wall.row(row).end(), 1);
            std::ranges::shuffle(wall.row(row), random);
        }
    } while (problem.height > 1 && !Verifier().check(wall.view()) && ++deals < mostDeals);
    return wall;
}

Repair::Repair(WallView start, std::uint64_t seed)
    : wall_(Wall::copyOf(start)), seed_(seed), strand_(strandFor(start)) {
    startAttempt();
}

void Repair::startAttempt() {
    movesBefore_ = moves();
    strand_->start(seed_, attempts_++, wall_.bricks);
    while (strand_->isActive() && strand_->state().phase != kernel::Evicting) strand_->advance(1);
    if (!strand_->isActive())
        throw answerIsNo("no completion exists with these shifts: a pinned joint lines up with the start of a row");
}

void Repair::advance(std::uint64_t moves) {
    constexpr std::uint64_t mostStepsAtOnce = 1 << 20;
    const std::uint64_t goal = this->moves() + moves;
    while (!isDone() && (this->moves() < goal || strand_->state().homeless == 0)) {
        const std::uint64_t left = goal - std::min(goal, this->moves());
        strand_->advance(std::uint32_t(std::clamp<std::uint64_t>(left, 1, mostStepsAtOnce)));
        if (strand_->state().phase == kernel::Dead) startAfresh();
    }
    if (!isDone()) strand_->readRows(wall_.bricks);
}

// Stuck for good: only a new deal helps or, among many pins, the exact solver.
void Repair::startAfresh() {
    const Problem problem = shapeOf(wall_.view());
    const Probe outcome = problem.givens ? probe(problem, seed_ + attempts_) : Probe();
    if (outcome.hasProvedNone) throw noSuchWall(problem);
    wall_ =
        outcome.wall && outcome.wall->shifts == wall_.shifts ? *outcome.wall : dealtRows(problem, seed_ + attempts_);
    startAttempt();
}

std::optional<Wall> repairGently(WallView start, std::uint64_t seed, const std::stop_token& stop) {
    constexpr std::uint64_t movesPerSlice = 1 << 20;
    const std::size_t tries = std::clamp<std::size_t>(400'000 / start.bricks.size(), 1, 2000);
    const Stopwatch watch;
    std::optional<Wall> best;
    std::ptrdiff_t fewestMoved = 0;
    for (std::size_t index = 0; index < tries && (!best || watch.seconds() < 0.5); ++index) {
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
        for (const Length brick : before.row(row))
            startOf[brick] = std::exchange(position, position + before.lengthOf(brick));
        position = 0;
        for (const Length brick : after.row(row))
            moved.push_back(startOf[brick] != std::exchange(position, position + after.lengthOf(brick)));
    }
    return moved;
}

}  // namespace bricklayer
