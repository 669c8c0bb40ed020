#pragma once

#include "core/find/strand_sample.h"
#include "core/wall/problem.h"
#include "kernels/workspace.h"

namespace bricklayer {

// The plan depends on the problem alone, which is why a seed gives the same walls everywhere.
kernel::Plan planSearch(const Problem& problem);

// For eviction on the whole of a wall whose rows are given.
kernel::Plan planRepair(const Problem& problem);

// Of one strand on the host, without its bricks.
std::size_t workspaceBytes(const kernel::Plan& plan);

// The bricks that a strand lays: half of a symmetric wall's.
inline std::size_t bricksLaid(const kernel::Plan& plan) { return std::size_t{plan.rows} * plan.order; }

// Roughly the steps to one wall, and what one takes on a processor core.
double expectedSteps(const Problem& problem);
constexpr double nativeSecondsPerStep = 1e-8;

SampledStrand sampleOf(const kernel::Strand& strand);

// As a strand works it out. It does not depend on the order of a wall's rows.
std::uint64_t fingerprintOf(const kernel::Plan& plan, WallView wall);

// A symmetric search lays the first half of the rows; this adds their mirror images.
void completeWall(const Problem& problem, std::span<Length> bricks);

}  // namespace bricklayer
