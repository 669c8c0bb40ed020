#pragma once

#include <stop_token>

#include "core/count/brick_sets.h"
#include "core/wall/problem.h"

namespace bricklayer {

constexpr int largestCountedOrder = 20;

// Throws if the count is so far beyond the memory that even its outline would take long to make.
void requirePlausibleMemory(const Problem& problem);

// The outline of the count, which goes position by position, made before any counting.
//
// A state is, for each row, the set of bricks laid. States whose rows agree in their last joints and in
// their numbers of bricks form a slab: a dense array with one axis for each row, newest joint first, and
// no keys. Laying a brick adds slices of one slab to another. There are thousands of times fewer slabs
// than states, so dead ends are cut and the memory is known in advance.
class StateGraph {
public:
    struct Edge {
        std::uint32_t source;
        std::uint32_t axisSize;   // Of the row that moves, in the source.
        std::uint64_t innerSize;  // Of the axes after it, together.
        const std::vector<BrickSets::Step>* steps;
    };

    struct Slab {
        std::uint64_t size = 1;
        std::uint32_t layerBegin = 0;  // Slabs from here on have the same newest joint; sources come before.
        std::uint32_t readers = 0;     // None if its walls are complete.
        std::vector<Edge> edges;
    };

    // Throws, with the estimate, if counting will not fit in memory. If stopped, it has no slabs.
    StateGraph(const Problem& problem, const std::stop_token& stop);

    const std::vector<Slab>& slabs() const { return slabs_; }

private:
    void dropDeadEnds(const std::vector<bool>& complete);
    double peakStates() const;

    BrickSets sets_;
    std::vector<Slab> slabs_;
};

}  // namespace bricklayer
