#pragma once

#include <atomic>

#include "core/enumerate/enumeration.h"

namespace bricklayer {

// Builds partial walls, depth first. Producers share out the first rows through one counter.
//
// Rows are visited in a scattered order. The lexicographically first ones have all of their short bricks
// on the left and hardly ever make a wall, and a scattered order also makes progress and shards even.
class Producer {
public:
    Producer(const Enumeration& enumeration, std::atomic<std::uint64_t>& firstRowsTaken);

    // Does a bounded amount of work, which may give nothing.
    Requests produce(std::size_t most);
    bool isFinished() const { return finished_; }

    // The share of the shard that this producer has been through.
    double progress() const;

private:
    // Visits 0..size-1 once each.
    struct Scatter {
        explicit Scatter(std::uint64_t size = 0);
        std::uint32_t operator[](std::uint64_t step) const { return std::uint32_t((step + 1) * stride % size); }

        std::uint64_t size;
        std::uint64_t stride;
    };

    struct Level {
        RowMask taken = 0;  // By the rows above.
        std::uint32_t firstBundle = 0;
        std::uint32_t bundlesSeen = 0;
        const Scatter* bundles = nullptr;
        std::uint32_t nextRow = 0;
        std::uint32_t bundleEnd = 0;
    };

    void takeFirstRow(Requests& requests);
    void scanBundle(Requests& requests);
    void choose(std::uint32_t row, RowMask taken, Requests& requests);

    const Enumeration& enumeration_;
    std::atomic<std::uint64_t>& firstRowsTaken_;
    Scatter firstRows_;
    std::vector<Scatter> scatterOfChunks_;
    std::vector<Level> levels_;        // Level i looks for row i + 1.
    std::vector<std::uint32_t> rows_;  // One for each level.
    std::uint64_t firstRowsBegun_ = 0;
    bool finished_ = false;
};

}  // namespace bricklayer
