#pragma once

#include "app/run/settings.h"

namespace bricklayer {

// Measured; docs/performance.md has the figures. A GPU needs tens of thousands of strands at once, and
// above this order their state no longer fits its caches.
constexpr int largestOrderOnDevices = 300;

struct Placement {
    const Device* device = nullptr;  // Null for native threads.
    std::string reason;
};

// Where `find` runs. It starts the drivers only if they could help.
Placement placeSearch(const RunSettings& settings);

}  // namespace bricklayer
