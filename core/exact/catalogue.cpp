#include "core/exact/catalogue.h"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <utility>

#include "core/exact/impossibility.h"
#include "kernels/random.h"

namespace bricklayer {

Catalogue::Catalogue(const Problem& problem, std::uint64_t mostBytes, std::optional<std::uint64_t> seed)
    : problem_(problem),
      pairings_(plainObstacleTo(problem) ? Pairings() : pairingsOf(problem)),
      table_(mostBytes),
      stopsAtFirst_(seed.has_value()),
      random_(seed.value_or(0)),
      mostOpenings_(seed ? 256 : greatestGivenWidth) {
    // A search that leaves some steps out proves nothing.
    if (problem.variant.corral && longestOf(problem.order, problem.givens.get()) > mostOpenings_)
        pairings_.areAll = false;
}

Catalogue::State Catalogue::advance(std::uint64_t work) {
    for (const std::uint64_t goal = workDone_ + work; state_ == State::Working && workDone_ < goal;) {
        if (frames_.empty() && wallsByPairing_.size() == pairings_.list.size()) {
            state_ = pairings_.areAll ? State::Counted : State::TooLarge;
        } else if (frames_.empty()) {
            mason_ = std::make_unique<Mason>(problem_, pairings_.list[wallsByPairing_.size()], mostOpenings_);
            workDone_ += problem_.brickCount();
            enterState();
        } else if (Frame& frame = frames_.back(); frame.nextStep < frame.endStep) {
            mason_->take(steps_[frame.nextStep++]);
            enterState();
        } else {
            const Frame done = frame;
            frames_.pop_back();
            steps_.resize(done.firstStep);
            if (done.endStep - done.firstStep > 1 && !table_.insert(mason_->key(), done.ways)) state_ = State::TooLarge;
            leaveState(done.ways);
        }
    }
    return state_;
}

void Catalogue::enterState() {
    constexpr std::size_t mostStepsWaiting = 1 << 25;
    if (mason_->isDone()) {
        if (stopsAtFirst_)
            state_ = State::FoundOne;
        else
            leaveState(1);
        return;
    }
    const std::size_t first = steps_.size();
    mason_->listSteps(steps_);
    const std::size_t choices = steps_.size() - first;
    workDone_ += 4 + problem_.height / 2 + choices + 8 * mason_->takeLooks();
    ++states_;
    if (const Count* const known = choices > 1 ? table_.find(mason_->key()) : nullptr;
        known != nullptr || choices == 0) {
        steps_.resize(first);
        return leaveState(known != nullptr ? *known : 0);
    }
    if (stopsAtFirst_) shuffle(std::span(steps_).subspan(first));
    if (steps_.size() > mostStepsWaiting) state_ = State::TooLarge;
    frames_.push_back({first, first, steps_.size()});
}

void Catalogue::leaveState(Count ways) {
    if (frames_.empty()) return wallsByPairing_.push_back(ways);
    frames_.back().ways = checkedSum(frames_.back().ways, ways);
    mason_->undo();
}

// Near positions go first, since one that is passed over stays free. The more there are to spare, the less so.
void Catalogue::shuffle(std::span<Mason::Step> steps) {
    const double blur = 1 + 4.0 * problem_.sparePositions() / double(problem_.brickCount());
    const std::uint64_t salt = kernel::nextRandom(&random_);
    std::ranges::sort(steps, {}, [&](const Mason::Step& step) {
        const std::uint64_t dice =
            kernel::scramble((salt << 32) + std::uint64_t(step.position) * mostGivenRows + step.row);
        return std::tuple(step.position + blur * double(dice) * 0x1p-64, step.row);
    });
}

double Catalogue::progress() const {
    double done = double(wallsByPairing_.size());
    double weight = 1;
    for (const Frame& frame : frames_) {
        weight /= double(frame.endStep - frame.firstStep);
        done += weight * std::max(0.0, double(frame.nextStep - frame.firstStep) - 1);
    }
    return pairings_.list.empty() ? 1 : done / double(pairings_.list.size());
}

Count Catalogue::walls() const {
    return std::accumulate(wallsByPairing_.begin(), wallsByPairing_.end(), Count{0}, checkedSum);
}

Wall Catalogue::foundWall() const {
    Wall wall;
    mason_->readWall(wall);
    return wall;
}

Count Catalogue::Reader::waysToFinish() {
    const std::size_t first = steps_.size();
    Count ways = 1;
    int forced = 0;
    for (; !mason_->isDone(); ++forced) {
        mason_->listSteps(steps_);
        const std::size_t choices = steps_.size() - first;
        if (choices == 1) mason_->take(steps_.back());
        steps_.resize(first);
        if (choices == 1) continue;
        ways = choices == 0 ? 0 : *catalogue_.table_.find(mason_->key());
        break;
    }
    for (; forced > 0; --forced) mason_->undo();
    return ways;
}

WallView Catalogue::Reader::wallAt(Count number) {
    // Back to a state that the wall lies under, and then on from the step that was taken there.
    std::optional<Level> resumed;
    while (!levels_.empty() && (number < levels_.back().begin || number >= levels_.back().end)) {
        if (resumed) steps_.resize(resumed->firstStep);
        resumed = levels_.back();
        levels_.pop_back();
        if (!levels_.empty()) mason_->undo();
    }
    if (resumed && (levels_.empty() || number < resumed->begin)) {
        steps_.resize(resumed->firstStep);
        resumed.reset();
    }
    if (levels_.empty()) {
        Level whole;
        std::size_t pairing = 0;
        while (number >= (whole.end += catalogue_.wallsByPairing_.at(pairing)))
            whole.begin += catalogue_.wallsByPairing_[pairing++];
        mason_ = std::make_unique<Mason>(catalogue_.problem_, catalogue_.pairings_.list[pairing]);
        levels_.push_back(whole);
    }
    while (!mason_->isDone()) {
        Level level = resumed.value_or(Level{steps_.size(), steps_.size(), 0, levels_.back().begin});
        if (!std::exchange(resumed, std::nullopt)) mason_->listSteps(steps_);
        while (true) {
            mason_->take(steps_[level.nextStep++]);
            level.begin = level.end;
            level.end = level.nextStep == steps_.size() ? levels_.back().end : level.begin + waysToFinish();
            if (number < level.end) break;
            mason_->undo();
        }
        levels_.push_back(level);
    }
    mason_->readWall(wall_);
    return wall_.view();
}

}  // namespace bricklayer
