#pragma once

#include "core/wall/wall_series.h"

namespace bricklayer {

// How many walls a run hands to its owner. The first is always within the budget.
struct KeepBudget {
    std::uint64_t walls = 0;
    std::uint64_t bytes = 0;
};

// Copies the first walls of a run, up to a budget.
class WallKeeper {
public:
    explicit WallKeeper(KeepBudget budget) : budget_(budget), isFull_(budget.walls == 0) {}

    bool isFull() const { return isFull_; }

    // Of the first `count` walls, those that there is room for.
    WallList keep(const WallSeries& walls, std::size_t count);

private:
    KeepBudget budget_;
    KeepBudget used_;
    bool isFull_;
};

WallPointer copyOf(const WallSeries& walls, std::size_t index);

}  // namespace bricklayer
