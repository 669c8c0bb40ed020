#pragma once

#include "core/wall/wall_series.h"

namespace bricklayer {

// How many walls a run hands to its owner. The first is always within the budget.
struct KeepBudget {
    std::uint64_t walls = 0;
    std::uint64_t bytes = 0;
};

struct KeptWall {
    WallPointer wall;
    std::uint64_t number = 0;  // Among the walls of its run or file, from 1.
    Variant kind;              // All that it is, whatever was asked for.

    static KeptWall of(WallPointer wall, std::uint64_t number);
};

using KeptWalls = std::vector<KeptWall>;

// Copies the first walls of a run, up to a budget, and after those only samples.
class WallKeeper {
public:
    explicit WallKeeper(KeepBudget budget) : budget_(budget), isFull_(budget.walls == 0) {}

    bool isFull() const { return isFull_; }

    // Of the first `count` walls, those that there is room for or, once it is full, the last `samples`.
    // The run had `before` walls before these.
    KeptWalls keep(const WallSeries& walls, std::size_t count, std::uint64_t before = 0, std::size_t samples = 0);

private:
    KeepBudget budget_;
    KeepBudget used_;
    bool isFull_;
};

WallPointer copyOf(const WallSeries& walls, std::size_t index);

}  // namespace bricklayer
