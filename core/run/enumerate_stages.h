#pragma once

#include <deque>

#include "core/enumerate/job_scheduler.h"
#include "core/run/output_stage.h"

// producers -> manager -> host -> output. Each arrow has a fixed number of buffers, which the later
// stage hands back by a signal.
namespace bricklayer {

struct DeviceTable;
class JobRunner;

using ProductionPointer = std::shared_ptr<const Production>;
using JobResultPointer = std::shared_ptr<const JobResult>;
using BacklogPointer = std::shared_ptr<const Backlog>;

constexpr int producerBuffers = 2;
constexpr int commandQueues = 3;
constexpr int mostJobsInFlight = 2 * commandQueues;

struct EnumerationState {
    EnumerationState(const JobSpec& job, const Backlog& start)
        : enumeration(job.problem(), job.shard, job.deviceRows), firstRows(start) {}

    const Enumeration enumeration;
    FirstRowSupply firstRows;
    std::vector<Meter*> queueMeters;
    std::size_t jobCapacity = 0;
};

using EnumerationStatePointer = std::shared_ptr<EnumerationState>;

class ProducerStage : public Stage {
    Q_OBJECT

public:
    ProducerStage(RunContext& context, EnumerationStatePointer state, int number);

    void onRequestsTaken(int producer);

signals:
    void produced(int producer, const bricklayer::ProductionPointer& production, bool isLast);

private:
    bool step() override;

    EnumerationStatePointer state_;
    Producer producer_;
    int number_;
    Meter& meter_;
    int freeBuffers_ = producerBuffers;
    double progress_ = 0;
};

class ManagerStage : public Stage {
    Q_OBJECT

public:
    // If the output can be resumed, it is told the backlog now and then, and at the end.
    ManagerStage(RunContext& context, EnumerationStatePointer state, int producers, bool tellsBacklog);

    void onProduced(int producer, const ProductionPointer& production, bool isLast);
    void onJobDone();

signals:
    void requestsTaken(int producer);
    void jobIssued(const bricklayer::JobPointer& job);
    void backlogIs(const bricklayer::BacklogPointer& backlog);

private:
    struct Arrival {
        int producer;
        ProductionPointer production;
        bool isLast;
    };

    bool step() override;
    void close() override { tellBacklog(); }
    void timerEvent(QTimerEvent* /*event*/) override { tellBacklog(); }
    void tellBacklog();
    void meterQueues();

    EnumerationStatePointer state_;
    JobScheduler scheduler_;
    std::vector<std::uint64_t> metered_;
    std::deque<Arrival> arrivals_;
    bool tellsBacklog_;
    bool hasIssued_ = false;
};

class HostStage : public Stage {
    Q_OBJECT

public:
    HostStage(RunContext& context, EnumerationStatePointer state, std::unique_ptr<DeviceTable> table);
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
    int freeBuffers_ = mostJobsInFlight;
    std::uint64_t busyUntil_ = 0;
};

class EnumerateOutputStage : public OutputStage {
    Q_OBJECT

public:
    explicit EnumerateOutputStage(RunContext& context) : OutputStage(context) { meter_.capacity = mostJobsInFlight; }

    void setState(EnumerationStatePointer state) { state_ = std::move(state); }
    void onJobIssued(const JobPointer& job);
    void onResultReady(const JobResultPointer& result);
    void onBacklog(const BacklogPointer& backlog);

signals:
    void resultTaken();
    void jobDone();

private:
    bool step() override;
    void close() override;
    void noteProgress();

    EnumerationStatePointer state_;
    JobLedger ledger_;
    std::deque<JobResultPointer> results_;
    BacklogPointer backlog_;  // It fits the ledger until another job is issued.
};

}  // namespace bricklayer
