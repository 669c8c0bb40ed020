#pragma once

#include <functional>

#include "core/compute/machine.h"
#include "core/job_spec.h"

namespace bricklayer {

// The largest order at which a GPU has been measured to lead; docs/performance.md has the figures. Its first wall
// comes ever later as the order grows.
constexpr int largestOrderOnDevices = 500;

struct Placement {
    std::vector<const Device*> devices;  // To try in turn. None for native threads.
    std::string reason;
};

// Where `find` runs. It asks for the platforms, which starts the drivers, only if they could help.
Placement placeSearch(const JobSpec& job, const Machine& machine, std::optional<double> timeLimit,
                      const std::function<const std::vector<Platform>&()>& platforms = bricklayer::platforms);

// Spare buffers let a search run ahead while an earlier batch is still in the making.
int buffersPerSearch(const Problem& problem);

// As many native threads as were asked for, are useful and fit in the memory. Throws if not even one does.
int searchThreads(const JobSpec& job, const Machine& machine, bool drawsWalls,
                  std::uint64_t memory = availableMemory());

// That the job may not go as the user expects, or nothing.
std::string searchWarning(const Problem& problem);

}  // namespace bricklayer
