#pragma once

#include <memory>
#include <stop_token>

#include "core/count/tally.h"

namespace bricklayer {

// Throws, with the estimate, if the count will not fit in memory.
std::unique_ptr<Tally> startExactCount(const CountTask& task, const std::stop_token& stop);

}  // namespace bricklayer
