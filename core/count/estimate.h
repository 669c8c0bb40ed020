#pragma once

#include <memory>

#include "core/count/tally.h"

namespace bricklayer {

constexpr int largestEstimatedOrder = 16;

// Samples for as long as it is given slices. Knuth's estimator (1975): lay a random row from those that
// fit, and weigh the wall by the number of choices at each step.
std::unique_ptr<Tally> startEstimate(const CountTask& task, std::uint64_t seed, int threads);

}  // namespace bricklayer
