#include "core/run/enumerate_stages.h"

#include <QThread>
#include <numeric>

#include "core/enumerate/job_runner.h"
#include "core/stopwatch.h"

namespace bricklayer {

ProducerStage::ProducerStage(RunContext& context, EnumerationStatePointer state, int number)
    : Stage(context),
      state_(std::move(state)),
      producer_(state_->enumeration, state_->firstRows),
      number_(number),
      meter_(context.telemetry.addMeter(meters::producer, number + 1, producerBuffers)) {}

void ProducerStage::onRequestsTaken(int producer) {
    if (producer != number_) return;
    ++freeBuffers_;
    --meter_.backlog;
    wake();
}

bool ProducerStage::step() {
    if (freeBuffers_ == 0 || producer_.isFinished()) return false;
    const Stopwatch watch;
    const auto production = std::make_shared<Production>(producer_.produce(state_->jobCapacity));
    const std::size_t requests = production->requests.size();
    meter_.done += requests;
    ++meter_.backlog;
    context_.telemetry.threadSeconds += watch.seconds();
    context_.telemetry.requestsProduced += requests;
    context_.telemetry.share += producer_.progress() - progress_;
    progress_ = producer_.progress();
    --freeBuffers_;
    emit produced(number_, production, producer_.isFinished());
    return true;
}

ManagerStage::ManagerStage(RunContext& context, EnumerationStatePointer state, int producers, bool tellsBacklog)
    : Stage(context),
      state_(std::move(state)),
      scheduler_(state_->enumeration, state_->jobCapacity, producers, mostJobsInFlight,
                 context.settings.delivery.start().progress.backlog),
      metered_(state_->enumeration.queueCount(), 0),
      tellsBacklog_(tellsBacklog) {
    meterQueues();
    context.telemetry.requestsProduced = std::accumulate(metered_.begin(), metered_.end(), std::uint64_t{0});
}

void ManagerStage::onProduced(int producer, const ProductionPointer& production, bool isLast) {
    arrivals_.push_back({producer, production, isLast});
    wake();
}

void ManagerStage::onJobDone() {
    scheduler_.endJob();
    wake();
}

bool ManagerStage::step() {
    if (const JobPointer job = scheduler_.issue()) {
        emit jobIssued(job);
        if (!std::exchange(hasIssued_, true) && tellsBacklog_) {
            tellBacklog();
            startTimer(std::chrono::milliseconds(600));
        }
        return true;
    }
    if (scheduler_.isComplete()) end(Ending::Complete);
    if (arrivals_.empty() || !scheduler_.takesProduction()) return false;
    const auto [producer, production, isLast] = arrivals_.front();
    arrivals_.pop_front();
    scheduler_.add(*production);
    if (isLast) scheduler_.endProducer();
    meterQueues();
    emit requestsTaken(producer);
    return true;
}

void ManagerStage::tellBacklog() {
    if (tellsBacklog_ && hasIssued_) emit backlogIs(std::make_shared<Backlog>(scheduler_.backlog()));
}

void ManagerStage::meterQueues() {
    for (int queue = 0; queue < state_->enumeration.queueCount(); ++queue) {
        const std::uint64_t received = scheduler_.received(queue);
        state_->queueMeters[queue]->backlog += std::int64_t(received - std::exchange(metered_[queue], received));
    }
}

HostStage::HostStage(RunContext& context, EnumerationStatePointer state, std::unique_ptr<DeviceTable> table)
    : Stage(context), state_(std::move(state)), table_(std::move(table)) {
    for (int queue = 1; queue <= commandQueues; ++queue)
        runners_.push_back({JobRunner::create(*table_),
                            &context.telemetry.addMeter(meters::jobQueue, queue, std::int64_t(state_->jobCapacity))});
}

HostStage::~HostStage() = default;

void HostStage::onJobIssued(const JobPointer& job) {
    waitingJobs_.push_back(job);
    wake();
}

void HostStage::onResultTaken() {
    ++freeBuffers_;
    wake();
}

bool HostStage::step() {
    bool isRunning = false;
    bool gotResult = false;
    for (MeteredRunner& metered : runners_) {
        if (!metered.runner->hasJob() && !waitingJobs_.empty()) {
            metered.runner->assign(waitingJobs_.front());
            waitingJobs_.pop_front();
        }
        if (!metered.runner->hasJob() || freeBuffers_ == 0) continue;
        isRunning = true;
        gotResult = poll(metered) || gotResult;
    }
    if (isRunning && !gotResult) QThread::usleep(250);
    return isRunning;
}

bool HostStage::poll(MeteredRunner& metered) {
    std::optional<JobResult> result = metered.runner->poll(orders().demand.wantsEveryWall);
    metered.meter->backlog = std::int64_t(metered.runner->requestsLeft());
    // Kernels of different queues overlap, and the device is busy only once.
    for (const BusySpan& span : metered.runner->takeBusySpans()) {
        const BusySpan fresh{std::max(span.start, busyUntil_), std::max(span.end, busyUntil_)};
        context_.telemetry.deviceSeconds += fresh.seconds();
        busyUntil_ = fresh.end;
    }
    if (!result) return false;
    metered.meter->done += result->requests;
    --freeBuffers_;
    emit resultReady(std::make_shared<JobResult>(std::move(*result)));
    return true;
}

void EnumerateOutputStage::onJobIssued(const JobPointer& job) {
    ledger_.open(job);
    backlog_.reset();
}

void EnumerateOutputStage::onResultReady(const JobResultPointer& result) {
    results_.push_back(result);
    ++meter_.backlog;
    wake();
}

void EnumerateOutputStage::onBacklog(const BacklogPointer& backlog) {
    backlog_ = backlog;
    guarded([this] { noteProgress(); });
}

// After a failure, or with enough walls, the last result may be written only in part.
void EnumerateOutputStage::noteProgress() {
    if (const Orders now = orders(); !backlog_ || (now.hasEnded() && !now.savesLeftovers())) return;
    Progress progress{.backlog = *backlog_};
    ledger_.addTo(progress.backlog);
    sink().noteProgress(progress);
}

bool EnumerateOutputStage::step() {
    if (results_.empty()) return false;
    const Stopwatch watch;
    const JobResultPointer result = results_.front();
    results_.pop_front();
    const Job& job = ledger_.jobOf(*result);
    const HitSeries walls(state_->enumeration, job, *result, wallsStillWanted());
    deliver(walls, result->walls - walls.size());

    Meter& meter = *state_->queueMeters[job.queue];
    meter.done += result->requests;
    meter.backlog -= std::int64_t(result->requests);
    context_.telemetry.requests += result->requests;
    context_.telemetry.checks += result->checks;
    ledger_.settle(*result);
    countSeconds(watch.seconds());
    --meter_.backlog;
    emit resultTaken();
    if (result->isLast) emit jobDone();
    return true;
}

void EnumerateOutputStage::close() {
    guarded([this] { noteProgress(); });
    OutputStage::close();
}

}  // namespace bricklayer
