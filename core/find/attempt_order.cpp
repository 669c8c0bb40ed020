#include "core/find/attempt_order.h"

#include "core/find/plan.h"

namespace bricklayer {

WallView NewWalls::at(std::size_t index, std::vector<Length>& scratch) const {
    const WallView laid = batch->walls[batch->finds[finds_[index]].place];
    if (laid.bricks.size() == bricksEach()) return laid;
    scratch.resize(bricksEach());
    std::ranges::copy(laid.bricks, scratch.begin());
    completeWall(task_->problem, scratch);
    return {laid.order, scratch, {}};
}

void NewWalls::tellOrigin(std::size_t index, std::optional<Origin>& origin) const {
    if (!task_->isSeeded) return;
    if (!origin) origin = {BRICKLAYER_VERSION, task_->problem.variant.options(), task_->seed};
    origin->attempt = batch->finds[finds_[index]].attempt;
}

AttemptOrder::AttemptOrder(const SearchTask& task, std::uint64_t wallsWanted, std::uint64_t longShots,
                           std::uint64_t repeatsInARow)
    : task_(task),
      wallsWanted_(wallsWanted),
      longShots_(longShots),
      progress_{task.firstAttempt, repeatsInARow},
      walls_(task.attemptsInAll ? task.firstAttempt : 0) {}

void AttemptOrder::rememberEarlier(std::uint64_t fingerprint) {
    constexpr std::size_t siftedAtOnce = 1 << 16;
    earlier_.push_back({.fingerprint = fingerprint});
    ++walls_;
    if (earlier_.size() == siftedAtOnce) repeats_.sift(std::exchange(earlier_, {}));
}

const NewWalls* AttemptOrder::next() {
    auto node = waiting_.extract(progress_.attempts);
    if (!node) return nullptr;
    current_.task_ = &task_;
    current_.batch = std::move(node.mapped());
    current_.finds_.clear();
    current_.unseen = current_.repeats = 0;

    const FoundBatch& batch = *current_.batch;
    if (!earlier_.empty()) repeats_.sift(std::exchange(earlier_, {}));
    const std::vector<bool>& isRepeat = repeats_.sift(task_.attemptsInAll ? std::span<const Find>() : batch.finds);
    const std::size_t present = batch.walls.size();
    for (std::uint32_t index = 0; index < batch.finds.size() && !hasEnough() && !isExhausted(); ++index) {
        if (!isRepeat.empty() && isRepeat[index]) {
            ++current_.repeats;
            ++progress_.repeatsInARow;
            continue;
        }
        progress_.repeatsInARow = 0;
        ++walls_;
        if (batch.finds[index].place < present)
            current_.finds_.push_back(index);
        else
            ++current_.unseen;
    }
    progress_.attempts = batch.range.end;
    isBroken_ = isBroken_ || batch.isGivenUp;
    return &current_;
}

std::optional<double> AttemptOrder::share() const {
    if (!task_.attemptsInAll) return std::nullopt;
    return double(progress_.attempts - task_.firstAttempt) / double(*task_.attemptsInAll);
}

// One attempt for each wall still wanted, and as many again as have come to nothing so far.
std::uint64_t AttemptOrder::attemptLimit() const {
    constexpr std::uint64_t noLimit = 1ULL << 62;
    if (task_.attemptsInAll) return std::min(wallsWanted_, *task_.attemptsInAll);
    if (wallsWanted_ >= noLimit) return noLimit;
    return progress_.attempts + (wallsWanted_ - walls_) + (progress_.attempts - walls_) + longShots_;
}

}  // namespace bricklayer
