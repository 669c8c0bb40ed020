#pragma once

#include <random>

#include "core/compute/command_queue.h"
#include "core/compute/recheck.h"
#include "core/enumerate/device_table.h"
#include "kernels/enumerate_records.h"

namespace bricklayer {

// Runs one job at a time on its own command queue, in launches sized to be short and to fit the hit buffer.
class JobRunner {
public:
    static std::unique_ptr<JobRunner> create(const DeviceTable& table, std::optional<std::size_t> hitsAtOnce = {});
    virtual ~JobRunner() = default;

    void assign(std::shared_ptr<const Job> job);
    bool hasJob() const { return job_ != nullptr; }
    std::size_t requestsLeft() const { return job_ ? job_->requests.size() - done_ : 0; }

    // Starts a launch or looks whether it is over. It never waits for a kernel.
    std::optional<JobResult> poll(bool everyWallIsWanted);

    std::vector<BusySpan> takeBusySpans() { return std::exchange(busySpans_, {}); }

protected:
    struct Launch {
        std::span<const RowMask> requests;
        std::uint32_t lowestBrick = 0;
        bool everyWallIsWanted = false;
    };

    JobRunner(const DeviceTable& table, std::size_t hitCapacity);

    // Enqueues the kernel. It may shorten the launch.
    virtual void enqueue(Launch& launch) = 0;

    // Counts into `result`, with requests numbered from the launch's first. False if a buffer was too small.
    virtual bool harvest(const Launch& launch, JobResult& result) = 0;

    // For each request of the launch just harvested; nothing if the device had no part in it.
    virtual std::vector<kernel::RequestRecord> requestRecords(const Launch& launch) = 0;

    Failure miscount(std::string_view evidence) const { return computesWrongly(table_.program->device(), evidence); }

    static constexpr std::size_t sampledHits = 16;

    const DeviceTable& table_;
    std::size_t hitCapacity_;
    cl::Buffer requests_;
    std::shared_ptr<const Job> job_;
    CommandQueue commands_;

private:
    void recheck(const Launch& launch, std::uint64_t walls);
    void resizeLaunches(const JobResult& result, double seconds);

    std::optional<Launch> launch_;
    std::size_t done_ = 0;
    std::size_t launchSize_ = 1;
    std::vector<BusySpan> busySpans_;
    RecheckBudget budget_{0.001};
    std::minstd_rand sampler_;
};

}  // namespace bricklayer
