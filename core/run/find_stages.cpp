#include "core/run/find_stages.h"

#include "core/find/plan.h"
#include "core/stopwatch.h"

namespace bricklayer {

SearchStage::SearchStage(RunContext& context, std::unique_ptr<Search> search, std::shared_ptr<AttemptSupply> supply,
                         int buffers, Meter& meter)
    : Stage(context), search_(std::move(search)), supply_(std::move(supply)), buffers_(buffers), meter_(meter) {}

void SearchStage::onBatchTaken(const FoundBatchPointer& batch) {
    if (std::erase(lent_, batch.get()) == 0) return;
    meter_.backlog -= std::int64_t(batch->finds.size());
    search_->reuse(std::move(*batch));
    wake();
}

bool SearchStage::step() {
    if (lent_.size() == buffers_) return false;
    SliceReport report = search_->slice(*supply_, orders().demand);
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
    if (lent_.size() == buffers_ || !hasLeftovers_) return false;
    std::optional<FoundBatch> batch = search_->giveUp(orders().demand);
    hasLeftovers_ = batch.has_value();
    if (batch) passOn(std::move(*batch));
    return hasLeftovers_;
}

void SearchStage::passOn(FoundBatch batch) {
    meter_.done += batch.finds.size();
    meter_.backlog += std::int64_t(batch.finds.size());
    const auto lent = std::make_shared<FoundBatch>(std::move(batch));
    lent_.push_back(lent.get());
    emit found(lent);
}

FindOutputStage::FindOutputStage(RunContext& context, const SearchTask& task, std::uint64_t longShots)
    : OutputStage(context),
      order_(task, context.settings.job.walls, longShots,
             context.settings.delivery.start().progress.find.repeatsInARow) {
    const kernel::Plan plan = planSearch(task.problem);
    const std::stop_token ended = context.control.endToken();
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
    const NewWalls* const walls = order_.next();
    if (walls == nullptr) return false;
    const bool wantsMore = deliver(*walls, walls->unseen);
    if (order_.isExhausted()) end(Ending::NoNewWalls);
    // The batch that ends the job may be taken only in part, and needs no checkpoint.
    if (const auto progress = order_.unbrokenProgress(); progress && wantsMore && !order_.isExhausted())
        sink().noteProgress({.find = *progress});
    context_.telemetry.requests = order_.attempts();
    context_.telemetry.repeats += walls->repeats;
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
