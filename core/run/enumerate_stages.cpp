#include "core/run/enumerate_stages.h"

#include <QThread>

#include "core/enumerate/job_runner.h"
#include "core/stopwatch.h"

namespace bricklayer {

ProducerStage::ProducerStage(RunContext& context, EnumerationStatePointer state, int number)
    : Stage(context),
      state_(std::move(state)),
      producer_(state_->enumeration, state_->firstRowsTaken),
      number_(number),
      meter_(context.telemetry.addMeter(fmt::format("CPU worker {}", number + 1), "requests")) {}

void ProducerStage::onRequestsTaken(int producer, std::size_t count) {
    if (producer != number_) return;
    ++freeBuffers_;
    meter_.backlog -= std::int64_t(count);
    wake();
}

bool ProducerStage::step() {
    if (freeBuffers_ == 0 || producer_.isFinished()) return false;
    auto requests = std::make_shared<Requests>(producer_.produce(state_->jobCapacity));
    meter_.done += requests->size();
    meter_.backlog += std::int64_t(requests->size());
    context_.telemetry.requestsProduced += requests->size();
    context_.telemetry.share += producer_.progress() - progress_;
    progress_ = producer_.progress();
    --freeBuffers_;
    emit produced(number_, requests);
    if (producer_.isFinished()) emit exhausted();
    return true;
}

ManagerStage::ManagerStage(RunContext& context, EnumerationStatePointer state, int producers, int mostJobsInFlight)
    : Stage(context),
      state_(std::move(state)),
      queues_(state_->enumeration, state_->jobCapacity),
      metered_(state_->enumeration.queueCount(), 0),
      producersLeft_(producers),
      mostJobsInFlight_(mostJobsInFlight) {}

void ManagerStage::onProduced(int producer, const RequestsPointer& requests) {
    arrivals_.emplace_back(producer, requests);
    wake();
}

void ManagerStage::onProducerExhausted() {
    --producersLeft_;
    wake();
}

void ManagerStage::onJobDone() {
    --jobsInFlight_;
    wake();
}

bool ManagerStage::step() {
    if (!fullJobs_.empty()) {
        if (jobsInFlight_ == mostJobsInFlight_) return false;
        ++jobsInFlight_;
        emit jobIssued(std::make_shared<Job>(std::move(fullJobs_.front())));
        fullJobs_.pop_front();
        return true;
    }
    if (!arrivals_.empty()) {
        takeRequests();
        return true;
    }
    if (producersLeft_ > 0) return false;
    std::ranges::move(queues_.flush(), std::back_inserter(fullJobs_));
    if (fullJobs_.empty() && jobsInFlight_ == 0) end(Ending::Complete);
    return !fullJobs_.empty();
}

void ManagerStage::takeRequests() {
    const auto [producer, requests] = arrivals_.front();
    arrivals_.pop_front();
    std::ranges::move(queues_.add(*requests), std::back_inserter(fullJobs_));
    for (int queue = 0; queue < state_->enumeration.queueCount(); ++queue) {
        const std::uint64_t received = queues_.received(queue);
        state_->queueMeters[queue]->backlog += std::int64_t(received - std::exchange(metered_[queue], received));
    }
    emit requestsTaken(producer, requests->size());
}

HostStage::HostStage(RunContext& context, EnumerationStatePointer state, std::unique_ptr<DeviceTable> table,
                     int commandQueues)
    : Stage(context), state_(std::move(state)), table_(std::move(table)), freeBuffers_(2 * commandQueues) {
    for (int queue = 1; queue <= commandQueues; ++queue)
        runners_.push_back({JobRunner::create(*table_),
                            &context.telemetry.addMeter(fmt::format("Command queue {}", queue), "requests")});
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
    std::optional<JobResult> result = metered.runner->poll(context_.everyWallIsWanted);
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

void EnumerateOutputStage::onResultReady(const JobResultPointer& result) {
    results_.push_back(result);
    wake();
}

bool EnumerateOutputStage::step() {
    if (results_.empty()) return false;
    const Stopwatch watch;
    const JobResultPointer result = results_.front();
    results_.pop_front();
    const JobPointer job = jobs_.at(result->jobNumber);
    const Enumeration& enumeration = state_->enumeration;

    const std::size_t hits = hitCount(enumeration, *result);
    std::vector<Length> bricks(enumeration.problem.brickCount());
    for (std::size_t hit = 0; hit < hits && takesWalls(); ++hit) {
        assembleWall(enumeration, *job, *result, hit, bricks);
        deliver({enumeration.problem.order, bricks, {}});
    }
    countUnseen(result->walls - hits);

    Meter& meter = *state_->queueMeters[job->queue];
    meter.done += result->requests;
    meter.backlog -= std::int64_t(result->requests);
    context_.telemetry.requests += result->requests;
    context_.telemetry.checks += result->checks;
    finishBatch(watch.seconds());
    emit resultTaken();
    if (result->isLast) {
        jobs_.erase(result->jobNumber);
        emit jobDone();
    }
    return true;
}

}  // namespace bricklayer
