// Touches what the searches rely on: 64-bit arithmetic, local memory, barriers and atomics.
#include "kernels/random.h"

__kernel void sumScrambled(__global U32* total, U64 seed, U32 count) {
    __local U32 groupTotal;
    if (get_local_id(0) == 0) groupTotal = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (get_global_id(0) < count) atomic_add(&groupTotal, (U32)scramble(seed + get_global_id(0)));
    barrier(CLK_LOCAL_MEM_FENCE);
    if (get_local_id(0) == 0) atomic_add(total, groupTotal);
}
