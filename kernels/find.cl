// One round of the search on a device: update, compact, schedule. The host defines PLAN and the
// integer types, so each problem gets code with its constants folded in.
#include "kernels/advance.h"
#include "kernels/find_records.h"

// Workgroups take shares of strands off the queue and advance each by a bounded number of steps. A step is a chain of
// loads, so on a GPU a small workspace is brought into local memory for them.
__kernel void update(__global Strand* strands, __global const U32* queue, __global RoundRecord* record,
                     __global Census* census, __global U16* ring, __global U64* workspaces, U32 ringSize,
                     U64 shardCount, __local U64* nearby, U32 steps) {
    const Plan plan = {PLAN};
    __local U32 share;
    if (get_global_id(0) == 0) {
        const Census empty = {0, 0, 0, 0, 0, 0, 0};
        *census = empty;
    }
    const U32 queued = record->queued;
    while (true) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (get_local_id(0) == 0) share = atomic_inc(&record->nextShare);
        barrier(CLK_LOCAL_MEM_FENCE);
        const U32 first = share * (U32)get_local_size(0);
        if (first >= queued) break;
        if (first + get_local_id(0) < queued) {
            const U64 id = queue[first + get_local_id(0)];
            Strand strand = strands[id];
            const U32 words = (U32)workspaceWords(&plan, ownTypeBytes());
            __global U64* home = workspaces + id * words;
#ifdef IS_LOCAL
            __local U64* memory = nearby + get_local_id(0) * words;
            for (U32 word = strand.phase == Starting && strand.cursor == 0 ? words : 0; word < words; ++word)
                memory[word] = home[word];
#else
            __global U64* memory = home;
#endif
            const Workspace space =
                workspaceAt(&plan, memory, ring + strand.attempt / shardCount % ringSize * plan.rows * plan.order);
            advance(&plan, &space, &strand, steps);
#ifdef IS_LOCAL
            for (U32 word = isActive(strand.phase) ? 0 : words; word < words; ++word) home[word] = memory[word];
#endif
            strands[id] = strand;
        }
    }
}

// Each work-item that counts gets the next number from `total`. A prefix scan over the workgroup, of any
// size, does it with one atomic operation.
U32 takeNumber(__local U32* sums, __global U32* total, bool counts) {
    const U32 item = get_local_id(0);
    const U32 items = get_local_size(0);
    U32 sum = counts ? 1 : 0;
    sums[item] = sum;
    for (U32 reach = 1; reach < items; reach *= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        sum += item >= reach ? sums[item - reach] : 0;
        barrier(CLK_LOCAL_MEM_FENCE);
        sums[item] = sum;
    }
    if (item == items - 1) sums[items] = atomic_add(total, sum);
    barrier(CLK_LOCAL_MEM_FENCE);
    const U32 number = sums[items] + sum - 1;
    barrier(CLK_LOCAL_MEM_FENCE);
    return number;
}

// Finished strands leave their outcome in the ring, and fresh ones take their places. Then evicting strands
// are packed at the front of the to-do list and the others at its back, so that a workgroup runs the same code.
__kernel void compact(__global Strand* strands, __global U32* toDo, __global const RoundRecord* record,
                      __global Census* census, __global Outcome* outcomes, __local U32* sums, U32 strandCount,
                      U32 ringSize, U64 shardCount, U64 shardIndex, U64 seed, U64 attemptLimit) {
    const U32 id = get_global_id(0);
    const bool exists = id < strandCount;
    U32 phase = exists ? strands[id].phase : Idle;
    if (isActive(phase)) {
        atomic_max(&census->oldestAge, (U32)(record->started - strands[id].attempt / shardCount));
    } else if (phase != Idle) {
        const Outcome outcome = {strands[id].fingerprint, phase == Stable ? 1 : 0};
        outcomes[strands[id].attempt / shardCount % ringSize] = outcome;
        atomic_inc(phase == Stable ? &census->stable : &census->dead);
        strands[id].phase = phase = Idle;
    }

    const bool vacant = exists && phase == Idle;
    const U64 attempt = record->started + takeNumber(sums, &census->vacant, vacant);
    if (vacant && attempt < attemptLimit) {
        strands[id] = newStrand(seed, attempt * shardCount + shardIndex);
        phase = Starting;
        atomic_inc(&census->refilled);
    }

    const U32 fromFront = takeNumber(sums, &census->evicting, phase == Evicting);
    const U32 fromBack = takeNumber(sums, &census->others, phase != Evicting && phase != Idle);
    if (phase != Idle) toDo[phase == Evicting ? fromFront : strandCount - 1 - fromBack] = id;
}

// The to-do list becomes the next queue.
__kernel void schedule(__global U32* queue, __global const U32* toDo, __global RoundRecord* record,
                       __global const Census* census, U32 strandCount) {
    const U32 place = get_global_id(0);
    const U32 queued = census->others + census->evicting;
    if (place < queued) queue[place] = toDo[place < census->others ? strandCount - 1 - place : place - census->others];
    if (place == 0) {
        const RoundRecord next = {record->started + census->refilled,
                                  record->started - census->oldestAge,
                                  queued,
                                  0,
                                  census->stable,
                                  census->dead};
        *record = next;
    }
}
