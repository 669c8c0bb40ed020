#include "core/run/find_stages.h"

#include "core/find/plan.h"
#include "core/stopwatch.h"

namespace bricklayer {

SearchStage::SearchStage(RunContext& context, std::unique_ptr<Search> search, std::shared_ptr<AttemptSupply> supply,
                         SearchMeters meters)
    : Stage(context), search_(std::move(search)), supply_(std::move(supply)), meters_(meters) {}

void SearchStage::onBatchTaken(const FoundBatchPointer& batch) {
    if (std::erase(lent_, batch.get()) == 0) return;
    --meters_.batches.backlog;
    search_->reuse(std::move(*batch));
    wake();
}

bool SearchStage::step() {
    if (!hasFreeBuffer()) return false;
    const Stopwatch watch;
    const Demand demand = orders().demand;
    SliceReport report = search_->slice(*supply_, demand);
    if (report.batch) passOn(std::move(*report.batch));
    if (report.device) meterDevice(std::move(*report.device));
    if (report.strand) {
        context_.telemetry.threadSeconds += watch.seconds();
        if (std::exchange(lastSample_, demand.strandSample) != demand.strandSample)
            context_.telemetry.noteStrand(meters_.thread, *report.strand);
    }
    return !report.idle;
}

void SearchStage::meterDevice(DeviceReport report) {
    meters_.strandQueue->done = report.started;
    meters_.strandQueue->backlog = std::int64_t(report.queued);
    meters_.rounds->done = report.ended;
    meters_.ring->done = report.inOrder;
    meters_.ring->backlog = std::int64_t(report.inRing);
    context_.telemetry.firstAttempts = report.firstAttempts;
    context_.telemetry.deviceSeconds += report.kernelSeconds;
    context_.telemetry.transferSeconds += report.transferSeconds;
    if (!report.workgroups.empty()) context_.telemetry.noteWorkgroups(std::move(report.workgroups));
}

bool SearchStage::passOnLeftovers() {
    if (!hasFreeBuffer() || !hasLeftovers_) return false;
    std::optional<FoundBatch> batch = search_->giveUp(orders().demand);
    hasLeftovers_ = batch.has_value();
    if (batch) passOn(std::move(*batch));
    return hasLeftovers_;
}

void SearchStage::passOn(FoundBatch batch) {
    const std::uint64_t ended = batch.isGivenUp ? batch.finds.size() : batch.range.end - batch.range.begin;
    context_.telemetry.deadEnds += ended - batch.finds.size();
    meters_.batches.done += ended;
    ++meters_.batches.backlog;
    const auto lent = std::make_shared<FoundBatch>(std::move(batch));
    lent_.push_back(lent.get());
    emit found(lent);
}

FindOutputStage::FindOutputStage(RunContext& context, const SearchTask& task, std::uint64_t longShots)
    : OutputStage(context),
      order_(task, context.settings.job.walls, longShots,
             context.settings.delivery.start().progress.find.repeatsInARow),
      repeats_(context.telemetry.addMeter(meters::repeats)),
      deadEnds_(context.telemetry.addMeter(meters::deadEnds)) {
    const kernel::Plan plan = planSearch(task.problem);
    const std::stop_token ended = context.control.endToken();
    if (!task.attemptsInAll)
        sink().readEarlierWalls([&](WallView wall) {
            if (ended.stop_requested()) throw PipeClosed();
            order_.rememberEarlier(fingerprintOf(plan, wall));
        });
    allowAttempts();
}

void FindOutputStage::onFound(const FoundBatchPointer& batch) {
    order_.add(batch);
    wake();
}

bool FindOutputStage::step() {
    const Stopwatch watch;
    if (order_.isComplete()) end(Ending::Complete);
    const NewWalls* const walls = order_.next();
    if (walls == nullptr) return false;
    const bool wantsMore = deliver(*walls, walls->unseen);
    if (order_.isExhausted()) end(Ending::NoNewWalls);
    // The batch that ends the job may be taken only in part, and needs no checkpoint.
    if (const auto progress = order_.unbrokenProgress(); progress && wantsMore && !order_.isExhausted())
        sink().noteProgress({.find = *progress});
    context_.telemetry.requests = order_.attempts();
    context_.telemetry.share = order_.share().value_or(-1);
    repeats_.done = context_.telemetry.repeats += walls->repeats;
    deadEnds_.done = context_.telemetry.deadEnds.load();
    countSeconds(watch.seconds());
    allowAttempts();
    emit batchTaken(walls->batch);
    return true;
}

void FindOutputStage::allowAttempts() {
    context_.control.change([this](Orders& orders) {
        orders.demand.attemptLimit = std::max(orders.demand.attemptLimit, order_.attemptLimit());
    });
}

}  // namespace bricklayer
