#include "core/run/find_stages.h"

#include "core/stopwatch.h"

namespace bricklayer {

SearchStage::SearchStage(RunContext& context, std::unique_ptr<Search> search, std::shared_ptr<AttemptSupply> supply,
                         int number, int buffers, Meter& meter)
    : Stage(context),
      search_(std::move(search)),
      supply_(std::move(supply)),
      number_(number),
      freeBuffers_(buffers),
      meter_(meter) {}

// Whoever's batch it was, more attempts may now be allowed.
void SearchStage::onBatchTaken(int searchNumber, std::size_t walls) {
    if (searchNumber == number_) {
        ++freeBuffers_;
        meter_.backlog -= std::int64_t(walls);
    }
    wake();
}

bool SearchStage::step() {
    if (freeBuffers_ == 0) return false;
    SliceReport report = search_->slice(*supply_, context_.everyWallIsWanted);
    if (report.batch) passOn(std::move(*report.batch));
    // The totals are over all searches, so each swaps its own last figures for the new ones.
    Telemetry& telemetry = context_.telemetry;
    telemetry.activeStrands += report.active - std::exchange(lastRound_.active, report.active);
    telemetry.stableStrands += report.stable - std::exchange(lastRound_.stable, report.stable);
    telemetry.deadStrands += report.dead - std::exchange(lastRound_.dead, report.dead);
    telemetry.deviceSeconds += report.deviceSeconds;
    return !report.idle;
}

bool SearchStage::passOnLeftovers() {
    if (freeBuffers_ == 0 || !hasLeftovers_) return false;
    std::optional<FoundBatch> batch = search_->giveUp(context_.everyWallIsWanted);
    hasLeftovers_ = batch.has_value();
    if (batch) passOn(std::move(*batch));
    return hasLeftovers_;
}

void SearchStage::passOn(FoundBatch batch) {
    --freeBuffers_;
    meter_.done += batch.finds.size();
    meter_.backlog += std::int64_t(batch.finds.size());
    emit found(number_, std::make_shared<FoundBatch>(std::move(batch)));
}

FindOutputStage::FindOutputStage(RunContext& context, std::shared_ptr<AttemptSupply> supply)
    : OutputStage(context), supply_(std::move(supply)) {
    allowAttempts();
}

void FindOutputStage::onFound(int searchNumber, const FoundBatchPointer& batch) {
    waiting_.emplace(batch->range.begin, Arrival{searchNumber, batch});
    wake();
}

bool FindOutputStage::step() {
    const auto next = waiting_.extract(attemptsTaken_);
    if (!next) return false;
    const Stopwatch watch;
    const auto& [searchNumber, batch] = next.mapped();
    take(*batch);
    attemptsTaken_ = batch->range.end;
    context_.telemetry.requests = attemptsTaken_;
    finishBatch(watch.seconds());
    if (repeats_.isExhausted()) end(Ending::NoNewWalls);
    allowAttempts();
    emit batchTaken(searchNumber, batch->finds.size());
    return true;
}

void FindOutputStage::take(const FoundBatch& batch) {
    constexpr std::size_t prefetchDistance = 16;
    const std::size_t wallsPresent = batch.walls.size();
    std::uint64_t repeated = 0;
    for (std::size_t index = 0; index < batch.finds.size(); ++index) {
        if (!takesWalls() || repeats_.isExhausted()) break;
        if (index + prefetchDistance < batch.finds.size())
            repeats_.prefetch(batch.finds[index + prefetchDistance].fingerprint);
        if (!repeats_.isNew(batch.finds[index].fingerprint))
            ++repeated;
        else if (index < wallsPresent)
            deliver(batch.walls[index], batch.finds[index].attempt);
        else
            countUnseen(1);
    }
    context_.telemetry.repeats += repeated;
}

// One attempt for each wall still wanted, and as many again as have come to nothing so far.
void FindOutputStage::allowAttempts() {
    constexpr std::uint64_t plenty = 1ULL << 40;
    const RunSettings& settings = context_.settings;
    const std::uint64_t wasted = attemptsTaken_ - context_.telemetry.walls;
    const std::uint64_t longShots = settings.variant.balanced ? 2 * settings.threadCount() : 0;
    supply_->raiseLimit(attemptsTaken_ + std::min(wallsStillWanted(), plenty) + wasted + longShots);
}

}  // namespace bricklayer
