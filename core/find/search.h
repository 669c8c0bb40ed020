#pragma once

#include <algorithm>
#include <atomic>
#include <optional>

#include "core/find/strand_sample.h"
#include "core/shard.h"
#include "core/wall/wall_batch.h"

namespace bricklayer {

// Attempts are counted by their place in the shard, except in a `Find`.
struct SearchTask {
    Problem problem;
    std::uint64_t seed = 0;
    Shard shard;
    std::uint64_t firstAttempt = 0;
    std::optional<std::uint64_t> attemptsInAll;  // If each gives a wall of its own, and together they give all.
    bool isSeeded = true;                        // An enumeration is not.
};

struct AttemptRange {
    std::uint64_t begin = 0;
    std::uint64_t end = 0;
};

// What the output asks of the searches just now.
struct Demand {
    std::uint64_t attemptLimit = 0;  // Keeps them from working on walls that nobody wants.
    bool wantsEveryWall = true;      // If not, a device sends only a sample of what it counts.
    std::uint64_t strandSample = 0;  // The owner raises it to get a look at the strands.

    bool operator==(const Demand&) const = default;
};

// Shares out attempts among native searches.
class AttemptSupply {
public:
    explicit AttemptSupply(std::uint64_t first = 0) : next_(first) {}

    AttemptRange take(std::uint64_t most, std::uint64_t limit) {
        AttemptRange range{next_, 0};
        do {
            range.end = std::max(range.begin, std::min(range.begin + most, limit));
        } while (!next_.compare_exchange_weak(range.begin, range.end));
        return range;
    }

private:
    std::atomic<std::uint64_t> next_;
};

struct Find {
    std::uint64_t attempt = 0;
    std::uint64_t fingerprint = 0;
    std::size_t place = 0;  // Among its batch's walls. If that is beyond them, the wall has stayed on the device.
};

// What came of a range of attempts. A device gives only the half of a symmetric wall that it laid.
struct FoundBatch {
    AttemptRange range;
    std::vector<Find> finds;
    WallBatch walls;
    bool isGivenUp = false;  // Some of its attempts were not finished.
};

// Where a device's attempts are. The counts are from the start of this run.
struct DeviceReport {
    std::uint64_t started = 0;
    std::uint64_t ended = 0;
    std::uint64_t inOrder = 0;  // Ended, as have all before them.
    std::uint64_t queued = 0;
    std::uint64_t inRing = 0;
    double firstAttempts = 0;  // How far they have got, as a share of the steps that one usually takes.
    double kernelSeconds = 0;  // These two, in this slice.
    double transferSeconds = 0;
    std::vector<StrandGroup> workgroups;  // If a sample was due.
};

struct SliceReport {
    bool idle = false;  // Nothing can be done until the limit rises.
    std::optional<FoundBatch> batch;
    std::optional<SampledStrand> strand;  // Of a native search.
    std::optional<DeviceReport> device;
};

// Synchronous and resumable: a slice takes some milliseconds, whatever the order.
class Search {
public:
    virtual ~Search() = default;
    virtual SliceReport slice(AttemptSupply& supply, Demand demand) = 0;

    // Ends the search. Gives the batches that were begun, one a call, with their unfinished attempts as dead.
    virtual std::optional<FoundBatch> giveUp(Demand demand) = 0;

    // Takes back a batch that is done with, to use its memory again.
    virtual void reuse(FoundBatch&& /*batch*/) {}
};

}  // namespace bricklayer
