#pragma once

#include <deque>
#include <map>
#include <memory>

#include "core/enumerate/producer.h"
#include "core/enumerate/request_queues.h"

namespace bricklayer {

using JobPointer = std::shared_ptr<const Job>;

// Turns what the producers make into jobs, and keeps a bounded number of those in flight.
class JobScheduler {
public:
    JobScheduler(const Enumeration& enumeration, std::size_t jobCapacity, int producers, int mostJobsInFlight,
                 const Backlog& start = {});

    // It takes no more while full jobs wait, which is what holds the producers back.
    bool takesProduction() const { return fullJobs_.empty(); }
    void add(const Production& production);
    void endProducer() { --producersLeft_; }

    // Null if there is none, or enough are in flight. Once the producers have ended, part-filled buffers go too.
    JobPointer issue();
    void endJob() { --jobsInFlight_; }

    bool isComplete() const { return producersLeft_ == 0 && isFlushed_ && fullJobs_.empty() && jobsInFlight_ == 0; }
    std::uint64_t received(int queue) const { return queues_.received(queue); }

    // All that is still to do but the jobs in flight, which a JobLedger adds.
    Backlog backlog() const;

private:
    void queue(const Requests& requests);

    RequestQueues queues_;
    std::deque<Job> fullJobs_;
    int producersLeft_;
    int mostJobsInFlight_;
    int jobsInFlight_ = 0;
    bool isFlushed_ = false;
    std::vector<bool> isFinished_;  // By first row, up to the last that was begun.
    std::map<std::uint64_t, std::vector<std::uint32_t>> cursors_;
};

// The jobs in flight, and how much of each has been written.
class JobLedger {
public:
    void open(const JobPointer& job) { jobs_.emplace(job->number, Entry{job}); }
    const Job& jobOf(const JobResult& result) const { return *jobs_.at(result.jobNumber).job; }

    // A job's results come in the order of its requests.
    void settle(const JobResult& result);

    void addTo(Backlog& backlog) const;

private:
    struct Entry {
        JobPointer job;
        std::size_t done = 0;
    };

    std::map<std::uint64_t, Entry> jobs_;
};

}  // namespace bricklayer
