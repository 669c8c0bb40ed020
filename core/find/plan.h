#pragma once

#include "core/wall/problem.h"
#include "kernels/strand.h"

namespace bricklayer {

// The plan depends on the problem alone, which is why a seed gives the same walls everywhere.
kernel::Plan planSearch(const Problem& problem);

// For eviction on the whole of a wall whose rows are given.
kernel::Plan planRepair(const Problem& problem);

// How many elements each array of one strand's workspace has.
struct WorkspaceSizes {
    explicit WorkspaceSizes(const kernel::Plan& plan);

    std::size_t bricks;
    std::size_t unused;
    std::size_t lanes;
    std::size_t bookings;
    std::size_t joints;
    std::size_t owners;
    std::size_t waiting;
    std::size_t hints;

    std::size_t bytesBesideBricks() const;  // With the widest types.
};

// Roughly the steps to one wall, and what one takes on a processor core.
double expectedSteps(const Problem& problem);
constexpr double nativeSecondsPerStep = 1e-8;

// A symmetric search lays the first half of the rows; this adds their mirror images.
void completeWall(const Problem& problem, std::span<Length> bricks);

}  // namespace bricklayer
