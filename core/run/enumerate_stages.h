#pragma once

#include <deque>
#include <map>

#include "core/enumerate/producer.h"
#include "core/enumerate/request_queues.h"
#include "core/run/output_stage.h"

// producers -> manager -> host -> output. Each arrow has a fixed number of buffers, which the later
// stage hands back by a signal.
namespace bricklayer {

struct DeviceTable;
class JobRunner;

using RequestsPointer = std::shared_ptr<const Requests>;
using JobPointer = std::shared_ptr<const Job>;
using JobResultPointer = std::shared_ptr<const JobResult>;

struct EnumerationState {
    explicit EnumerationState(const RunSettings& settings)
        : enumeration(settings.problem(), settings.shard, settings.deviceRows) {}

    const Enumeration enumeration;
    std::atomic<std::uint64_t> firstRowsTaken = 0;
    std::vector<Meter*> queueMeters;
    std::size_t jobCapacity = 0;
};

using EnumerationStatePointer = std::shared_ptr<EnumerationState>;

class ProducerStage : public Stage {
    Q_OBJECT

public:
    ProducerStage(RunContext& context, EnumerationStatePointer state, int number);

    void onRequestsTaken(int producer, std::size_t count);

signals:
    void produced(int producer, const bricklayer::RequestsPointer& requests);
    void exhausted();

private:
    bool step() override;

    EnumerationStatePointer state_;
    Producer producer_;
    int number_;
    Meter& meter_;
    int freeBuffers_ = 2;
    double progress_ = 0;
};

class ManagerStage : public Stage {
    Q_OBJECT

public:
    ManagerStage(RunContext& context, EnumerationStatePointer state, int producers, int mostJobsInFlight);

    void onProduced(int producer, const RequestsPointer& requests);
    void onProducerExhausted();
    void onJobDone();

signals:
    void requestsTaken(int producer, std::size_t count);
    void jobIssued(const bricklayer::JobPointer& job);

private:
    bool step() override;
    void takeRequests();

    EnumerationStatePointer state_;
    RequestQueues queues_;
    std::vector<std::uint64_t> metered_;
    int producersLeft_;
    int mostJobsInFlight_;
    int jobsInFlight_ = 0;
    std::deque<std::pair<int, RequestsPointer>> arrivals_;
    std::deque<Job> fullJobs_;
};

class HostStage : public Stage {
    Q_OBJECT

public:
    HostStage(RunContext& context, EnumerationStatePointer state, std::unique_ptr<DeviceTable> table,
              int commandQueues);
    ~HostStage() override;

    void onJobIssued(const JobPointer& job);
    void onResultTaken();

signals:
    void resultReady(const bricklayer::JobResultPointer& result);

private:
    struct MeteredRunner {
        std::unique_ptr<JobRunner> runner;
        Meter* meter;
    };

    bool step() override;
    bool poll(MeteredRunner& metered);

    EnumerationStatePointer state_;
    std::unique_ptr<DeviceTable> table_;
    std::vector<MeteredRunner> runners_;
    std::deque<JobPointer> waitingJobs_;
    int freeBuffers_;
    std::uint64_t busyUntil_ = 0;
};

class EnumerateOutputStage : public OutputStage {
    Q_OBJECT

public:
    explicit EnumerateOutputStage(RunContext& context) : OutputStage(context) {}

    void setState(EnumerationStatePointer state) { state_ = std::move(state); }
    void onJobIssued(const JobPointer& job) { jobs_.emplace(job->number, job); }
    void onResultReady(const JobResultPointer& result);

signals:
    void resultTaken();
    void jobDone();

private:
    bool step() override;

    EnumerationStatePointer state_;
    std::map<std::uint64_t, JobPointer> jobs_;
    std::deque<JobResultPointer> results_;
};

}  // namespace bricklayer
