#pragma once

#include <sched.h>

namespace bricklayer {

// Those that this process may run on, which under Slurm or taskset are not all.
inline int usableCores() {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : CPU_SETSIZE;
}

}  // namespace bricklayer
