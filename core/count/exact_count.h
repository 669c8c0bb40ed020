#pragma once

#include <memory>
#include <stop_token>

#include "core/count/count_part.h"
#include "core/count/tally.h"
#include "core/memory.h"

namespace bricklayer {

// Throws if even the smallest parts of the count would be far beyond the memory.
void requirePlausibleMemory(const Problem& problem);

// Whether it would take many minutes.
bool isLongCount(const CountTask& task);

// What does not fit in the memory is counted in parts, one after another. A slice throws if a part cannot be made to
// fit.
std::unique_ptr<Tally> startExactCount(const CountTask& task, const std::stop_token& stop,
                                       std::uint64_t memory = availableMemory());

}  // namespace bricklayer
