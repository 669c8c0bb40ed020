#pragma once

#include "core/compute/machine.h"
#include "core/job_spec.h"

namespace bricklayer {

// Throws what would keep the job from starting, as far as that shows at once and without a driver's help.
// `discovered` is null while the devices are not known.
void requireFeasible(const JobSpec& job, const Machine& machine, const std::vector<Platform>* discovered);

// To try in turn. Throws if there is none.
std::vector<const Device*> devicesForEnumeration(DeviceChoice choice, const std::vector<Platform>& discovered);

}  // namespace bricklayer
