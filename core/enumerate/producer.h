#pragma once

#include <mutex>

#include "core/enumerate/enumeration.h"
#include "core/progress.h"

namespace bricklayer {

// Shares out first rows among producers: those that an earlier run left open, and then new ones.
class FirstRowSupply {
public:
    explicit FirstRowSupply(const Backlog& backlog = {})
        : open_(backlog.open.rbegin(), backlog.open.rend()), next_(backlog.nextFirstRow) {}

    OpenFirstRow take();

private:
    std::mutex mutex_;
    std::vector<OpenFirstRow> open_;
    std::uint64_t next_;
};

// Requests, and how far making them has brought their producer.
struct Production {
    Requests requests;
    std::vector<std::uint64_t> finishedFirstRows;
    std::optional<OpenFirstRow> open;
};

// Builds partial walls, depth first.
//
// Rows are visited in a scattered order. The lexicographically first ones have all of their short bricks
// on the left and hardly ever make a wall, and a scattered order also makes progress and shards even.
class Producer {
public:
    Producer(const Enumeration& enumeration, FirstRowSupply& supply);

    // Does a bounded amount of work, which may give nothing.
    Production produce(std::size_t most);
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
    std::vector<std::uint32_t> cursor() const;
    void goTo(std::span<const std::uint32_t> cursor);
    void scanBundle(Requests& requests);
    void choose(std::uint32_t row, RowMask taken, Requests& requests);

    const Enumeration& enumeration_;
    FirstRowSupply& supply_;
    Scatter firstRows_;
    std::vector<Scatter> scatterOfChunks_;
    std::vector<Level> levels_;        // Level i looks for row i + 1.
    std::vector<std::uint32_t> rows_;  // One for each level.
    std::uint64_t place_ = 0;          // Of the first row.
    std::uint64_t firstRowsBegun_ = 0;
    bool finished_ = false;
};

}  // namespace bricklayer
