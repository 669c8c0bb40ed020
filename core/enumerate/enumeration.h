#pragma once

#include "core/enumerate/row_table.h"
#include "core/shard.h"
#include "core/wall/wall_series.h"

namespace bricklayer {

constexpr int mostDeviceRows = 3;

// All others are listed from a catalogue.
inline bool isEnumeratedOnDevice(const Problem& problem) { return !problem.givens && problem.variant == Variant{}; }

// Throws unless the problem can be enumerated.
void requireEnumerable(const Problem& problem);

// How one enumeration is divided between host and device. All stages read it; none changes it.
struct Enumeration {
    // A limit of one device row selects the baseline kernel.
    Enumeration(const Problem& problem, Shard shard, int deviceRowLimit);

    // A wall's rows are taken in the order of their first bricks. These are the bricks that can start row `level`.
    struct BrickRange {
        int lowest;
        int highest;
    };
    BrickRange firstBricks(int level, int previousBrick, RowMask taken) const;

    // Of all shards together.
    std::uint64_t firstRowCount() const { return std::uint64_t{table.chunkRows} * firstBricks(0, 0, 0).highest; }

    int queueCount() const { return problem.order - problem.height + 1; }
    int queueAfter(int lastBrick) const { return problem.order - deviceRows - lastBrick; }
    int lowestBrickOfQueue(int queue) const { return problem.order - deviceRows - queue + 1; }
    std::vector<bool> reachableQueues() const;

    // Roughly the mask tests that one request costs the device.
    double checksPerRequest() const;

    Problem problem;
    Shard shard;
    RowTable table;
    bool usesBaseline;
    int deviceRows;
    int hostRows;
};

// Partial walls: for each, its rows as places in the table, and the union of their masks.
struct Requests {
    std::vector<RowMask> taken;
    std::vector<std::uint32_t> rows;

    std::size_t size() const { return taken.size(); }
};

struct Job {
    std::uint64_t number = 0;
    int queue = 0;
    Requests requests;
};

// What one launch found. A job has one launch or several.
struct JobResult {
    std::uint64_t jobNumber = 0;
    bool isLast = false;
    std::size_t requests = 0;
    std::uint64_t checks = 0;
    std::uint64_t walls = 0;
    BulkVector<std::uint64_t> hits;  // For all walls or a sample: the request's place in the job, then its masks.
};

// The walls of a launch whose hits were read back, or the first so many of them.
class HitSeries : public WallSeries {
public:
    HitSeries(const Enumeration& enumeration, const Job& job, const JobResult& result, std::uint64_t most = ~0ULL);

    std::size_t size() const override { return size_; }
    std::size_t bricksEach() const override { return enumeration_.problem.brickCount(); }
    WallView at(std::size_t index, std::vector<Length>& scratch) const override;

private:
    const Enumeration& enumeration_;
    const Job& job_;
    const JobResult& result_;
    std::size_t size_;
};

}  // namespace bricklayer
