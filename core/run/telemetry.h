#pragma once

#include <atomic>
#include <cstdint>
#include <deque>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "core/find/strand_sample.h"
#include "core/run/meters.h"

namespace bricklayer {

// One queue or worker of a run.
struct Meter {
    Meter(const MeterKind& kind, std::string name, std::int64_t capacity)
        : kind(kind), name(std::move(name)), capacity(capacity) {}

    const MeterKind& kind;
    const std::string name;
    std::int64_t capacity;  // Of the backlog; 0 if it has none.
    bool unused = false;
    std::atomic<std::uint64_t> done = 0;
    std::atomic<std::int64_t> backlog = 0;
};

// Stages count here as they work; the run's owner reads it a few times a second.
class Telemetry {
public:
    // Only while the run is being prepared. The number follows the kind's name.
    Meter& addMeter(const MeterKind& kind, std::optional<int> number = {}, std::int64_t capacity = 0);

    // For which the station has worked, as a mean over its threads. Nothing for one that only holds.
    std::optional<double> busySeconds(Station station) const;

    // A workgroup's sample replaces the last. A thread has only one strand, so its samples add up to a history.
    void noteWorkgroups(std::vector<StrandGroup> groups);
    void noteStrand(int thread, const SampledStrand& strand);
    std::vector<StrandGroup> strands() const;

    // How much is done, where that can be known.
    std::optional<double> progress() const;

    std::deque<Meter> meters;
    std::atomic<std::uint64_t> walls = 0;
    std::atomic<std::uint64_t> verified = 0;
    std::atomic<std::uint64_t> repeats = 0;
    std::atomic<std::uint64_t> deadEnds = 0;
    std::atomic<std::uint64_t> requests = 0;  // For find, attempts.
    std::atomic<std::uint64_t> requestsProduced = 0;
    std::atomic<std::uint64_t> checks = 0;
    std::atomic<double> threadSeconds = 0;  // Of all workers or producers together.
    std::atomic<double> deviceSeconds = 0;
    std::atomic<double> transferSeconds = 0;
    std::atomic<double> outputSeconds = 0;
    std::atomic<double> leftoverSeconds = 0;  // The part of that which came after the end.
    std::atomic<double> share = -1;           // Of the whole job: produced if there are producers, else done.
    std::atomic<double> firstAttempts = 0;    // How far a device has got with them.
    double shareAtStart = 0;                  // What an earlier run had done.

private:
    mutable std::mutex strandsMutex_;
    std::vector<StrandGroup> strands_;
};

}  // namespace bricklayer
