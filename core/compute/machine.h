#pragma once

#include "core/compute/device_choice.h"
#include "core/compute/workgroup_choice.h"
#include "core/cores.h"
#include "core/setting.h"

namespace bricklayer {

// Where a job runs. None of it changes the result.
struct Machine {
    DeviceChoice device;
    WorkgroupChoice workgroup;
    std::optional<int> threads;

    int threadCount() const { return threads.value_or(usableCores()); }
};

namespace setting {
constexpr Setting device{"--device", "auto (the fastest for the job), native, opencl, cpu, gpu, or a device's number"};
constexpr Setting workgroup{"--workgroup-size", "Work-items in a workgroup: auto, 0 for the largest, or a number", 0,
                            1 << 30};
constexpr Setting threads{"--threads", "Threads that search; one for each core by default", 1, 1024};
}  // namespace setting

}  // namespace bricklayer
