#pragma once

#include <map>
#include <memory>

#include "core/find/repeat_filter.h"
#include "core/find/search.h"
#include "core/progress.h"
#include "core/wall/wall_series.h"

namespace bricklayer {

constexpr std::uint64_t mostRepeatsInARow = 100'000;

using FoundBatchPointer = std::shared_ptr<FoundBatch>;

// The walls of a batch that are new and wanted.
class NewWalls : public WallSeries {
public:
    std::size_t size() const override { return finds_.size(); }
    std::size_t bricksEach() const override { return task_->problem.brickCount(); }
    WallView at(std::size_t index, std::vector<Length>& scratch) const override;
    void tellOrigin(std::size_t index, std::optional<Origin>& origin) const override;

    FoundBatchPointer batch;
    std::uint64_t unseen = 0;  // More of them, which have stayed on the device.
    std::uint64_t repeats = 0;

private:
    friend class AttemptOrder;

    const SearchTask* task_ = nullptr;
    std::vector<std::uint32_t> finds_;
};

// Puts batches in the order of their attempts, drops repeats, and says how many attempts are worth making.
// That order is why neither the device nor the number of threads changes what a seed gives.
class AttemptOrder {
public:
    // `longShots` more attempts than seem needed are allowed, for a method whose attempts vary much in length.
    AttemptOrder(const SearchTask& task, std::uint64_t wallsWanted, std::uint64_t longShots,
                 std::uint64_t repeatsInARow = 0);

    // For each wall of the run that this one goes on from.
    void rememberEarlier(std::uint64_t fingerprint);

    void add(FoundBatchPointer batch) { waiting_.emplace(batch->range.begin, std::move(batch)); }

    // Null while the next batch is still in the making. What it returns is good until the next call.
    const NewWalls* next();

    std::uint64_t attemptLimit() const;
    bool hasEnough() const { return walls_ == wallsWanted_; }
    bool isComplete() const { return task_.attemptsInAll && progress_.attempts >= *task_.attemptsInAll; }
    std::optional<double> share() const;  // Of all attempts, done since the start.
    bool isExhausted() const { return progress_.repeatsInARow >= mostRepeatsInARow; }

    // Nothing once an attempt was given up: the walls from there on are not those of an unbroken run.
    std::optional<FindProgress> unbrokenProgress() const { return isBroken_ ? std::nullopt : std::optional(progress_); }
    std::uint64_t attempts() const { return progress_.attempts; }

private:
    SearchTask task_;
    std::uint64_t wallsWanted_;
    std::uint64_t longShots_;
    FindProgress progress_;
    std::uint64_t walls_;
    bool isBroken_ = false;
    std::map<std::uint64_t, FoundBatchPointer> waiting_;
    std::vector<Find> earlier_;  // Not yet in the filter.
    RepeatFilter repeats_;
    NewWalls current_;
};

}  // namespace bricklayer
