#include "core/find/given_attempt.h"

#include <algorithm>
#include <bit>

#include "core/find/plan.h"
#include "kernels/random.h"

namespace bricklayer {
namespace {

constexpr std::uint64_t solverBytes = 256 * mebibyte;

Problem mirrorImageOf(Problem problem) {
    std::vector<Pin> pins = problem.givens->pins();
    for (Pin& pin : pins) pin.start = problem.width() - pin.end();
    problem.givens = problem.givens->withPins(std::move(pins));
    return problem;
}

}  // namespace

GivenAttempts::GivenAttempts(const Problem& problem) : problem_(problem), strand_(problem, false) {}

void GivenAttempts::start(std::uint64_t seed, std::uint64_t attempt) {
    seed_ = seed;
    attempt_ = attempt;
    hasWall_ = false;
    solver_.reset();
    wall_ = {problem_.order, BulkVector<Length>(problem_.brickCount()), problem_.shifts(), {}, problem_.givens};
    strand_.start(seed, attempt, wall_.bricks);
    if (!strand_.isActive()) startSolver();
}

// The solver goes from left to right, so it is slow to see what is wrong at the right end. Half its turns are mirrored.
void GivenAttempts::startSolver() {
    constexpr std::uint64_t shortestTurn = 100'000;
    const std::uint64_t random = kernel::randomStateOf(seed_, attempt_);
    isMirrored_ = random % 2 == 1 && hasPins(problem_.givens.get()) && !problem_.variant.corral;
    solver_ = std::make_unique<Catalogue>(isMirrored_ ? mirrorImageOf(problem_) : problem_, solverBytes, random);
    turn_ = shortestTurn << std::min(std::countr_one(attempt_), 30);
}

std::uint64_t GivenAttempts::advance(std::uint32_t work) {
    if (!solver_) {
        const std::uint64_t steps = strand_.advance(work);
        hasWall_ = strand_.state().phase == kernel::Stable;
        if (strand_.state().phase == kernel::Dead) startSolver();
        return steps + 1;
    }
    const std::uint64_t before = solver_->workDone();
    const Catalogue::State state = solver_->advance(std::min<std::uint64_t>(work, turn_ - before));
    const std::uint64_t after = solver_->workDone();
    hasProvedNone_ = state == Catalogue::State::Counted;
    hasWall_ = state == Catalogue::State::FoundOne;
    if (hasWall_) {
        wall_ = solver_->foundWall();
        wall_.givens = problem_.givens;
        for (int row = 0; isMirrored_ && row < problem_.height; ++row) std::ranges::reverse(wall_.row(row));
    }
    if (state != Catalogue::State::Working || after >= turn_) solver_.reset();
    return after - before + 1;
}

SampledStrand GivenAttempts::sample() const {
    SampledStrand sample = sampleOf(strand_.state());
    sample.attempt = attempt_;
    if (solver_ || hasWall_) sample.phase = hasWall_ ? SampledStrand::Phase::Found : SampledStrand::Phase::Laying;
    return sample;
}

std::shared_ptr<const Catalogue> quickCatalogueOf(const Problem& problem) {
    constexpr std::uint64_t work = 300'000;
    if (problem.brickCount() > work) return nullptr;
    auto catalogue = std::make_shared<Catalogue>(problem, solverBytes);
    return catalogue->advance(work) == Catalogue::State::Counted && catalogue->walls() >> 62 == 0 ? catalogue : nullptr;
}

}  // namespace bricklayer
