#pragma once

#include <algorithm>
#include <atomic>
#include <optional>

#include "core/shard.h"
#include "core/wall/wall_batch.h"

namespace bricklayer {

struct SearchTask {
    Problem problem;
    std::uint64_t seed = 0;
    Shard shard;
};

// A stretch of the shard's attempts, by their place in the shard.
struct AttemptRange {
    std::uint64_t begin = 0;
    std::uint64_t end = 0;
};

// Hands out attempts to the searches of a run. The limit keeps them from working on walls that nobody wants.
class AttemptSupply {
public:
    std::uint64_t limit() const { return limit_; }
    void raiseLimit(std::uint64_t limit) { limit_ = std::max(limit, limit_.load()); }

    AttemptRange take(std::uint64_t most) {
        AttemptRange range{next_, 0};
        do {
            range.end = std::min(range.begin + most, limit());
        } while (!next_.compare_exchange_weak(range.begin, range.end));
        return range;
    }

private:
    std::atomic<std::uint64_t> next_ = 0;
    std::atomic<std::uint64_t> limit_ = 0;
};

struct Find {
    std::uint64_t attempt = 0;
    std::uint64_t fingerprint = 0;
};

// What came of a range of attempts. Wall i belongs to find i; the walls of later finds may have stayed on a device.
struct FoundBatch {
    AttemptRange range;
    std::vector<Find> finds;
    WallBatch walls;
};

struct SliceReport {
    bool idle = false;  // Nothing can be done until the limit rises.
    std::optional<FoundBatch> batch;
    std::uint32_t active = 0;  // Strands, in the last round.
    std::uint32_t stable = 0;
    std::uint32_t dead = 0;
    double deviceSeconds = 0;
};

// Synchronous and resumable: a slice takes some milliseconds, whatever the order.
class Search {
public:
    virtual ~Search() = default;
    virtual SliceReport slice(AttemptSupply& supply, bool everyWallIsWanted) = 0;

    // Ends the search. Gives the batches that were begun, one a call, with their unfinished attempts as dead.
    virtual std::optional<FoundBatch> giveUp(bool everyWallIsWanted) = 0;
};

}  // namespace bricklayer
