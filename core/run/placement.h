#pragma once

#include "core/run/settings.h"

namespace bricklayer {

// Measured; docs/performance.md has the figures. Above this order a GPU takes many seconds over its first
// walls, and its lead over a few processor cores fades.
constexpr int largestOrderOnDevices = 200;

struct Placement {
    std::vector<const Device*> devices;  // To try in turn. None for native threads.
    std::string reason;
};

// Where `find` runs. It starts the drivers only if they could help.
Placement placeSearch(const RunSettings& settings);

}  // namespace bricklayer
