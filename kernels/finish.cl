// The tuned kernel: a workgroup takes a request and finds its last DEVICE_ROWS rows.
//
// It first lists the rows that fit the request. One row: they are the answer.
// Two rows: all pairs of them that fit. Three rows, for walls that use every position: each
// row must start at the lowest free position, and the last is whatever the others leave.
//
// The host defines ORDER, DEVICE_ROWS, BUNDLE_ROWS and CHUNK_BUNDLES. A bundle is a run of rows that
// begin alike; `prefixes` holds the joints that they share, so one test can reject them all.
#include "kernels/enumerate_records.h"

#define WIDTH (ORDER * (ORDER + 1) / 2)
#define ALL_JOINTS (((U64)1 << WIDTH) - 2)
#define HIT_WORDS (DEVICE_ROWS + 1)

// When three rows are left, the lowest positions are spoken for. Without them the lists of orders up
// to 8 fit 32 bits, which halves the work.
#if DEVICE_ROWS == 3 && ORDER <= 8
typedef U32 Tail;
#define DROPPED (ORDER / 2)
#else
typedef U64 Tail;
#define DROPPED 0
#endif

typedef struct {
    __global LaunchRecord* record;
    __global U64* words;
    U32 capacity;
    U32 request;
    U32 count;
} Hits;

// A request's candidates, in one list for each first brick.
typedef struct {
    __global Tail* entries;
    __local U32* sizes;
    U32 capacity;
} Lists;

SHARED_FUNCTION __global Tail* listOf(const Lists* lists, U32 brick) {
    return lists->entries + (brick - 1) * (lists->capacity + ListOverrun);
}

SHARED_FUNCTION U32 sizeOf(const Lists* lists, U32 brick) { return min(lists->sizes[brick], lists->capacity); }

SHARED_FUNCTION U32 lowestBit(U64 mask) { return HIGHEST_BIT(mask & (0 - mask)); }

// Whether ORDER - 1 joints cut the width into the bricks 1..ORDER. A shift wraps at 32, but lengths
// that are right modulo 32 and add up to the width are right.
SHARED_FUNCTION bool isRow(Tail joints) {
    U32 lengths = 0;
    U32 right = WIDTH - DROPPED;
#pragma unroll
    for (U32 joint = 1; joint < ORDER; ++joint) {
        const U32 left = 8 * sizeof(Tail) - 1 - (U32)clz(joints);
        lengths |= 1U << (right - left);
        joints ^= (Tail)1 << left;
        right = left;
    }
    return (lengths | 1U << (right + DROPPED)) == (2U << ORDER) - 2;
}

// Every hit is counted. Once the buffer is full, a work-item stops asking for places.
SHARED_FUNCTION void addHit(Hits* hits, U64 first, U64 second, U64 third) {
    ++hits->count;
    if (hits->capacity == 0) return;
    const U32 place = atomic_inc(&hits->record->stored);
    if (place >= hits->capacity) {
        hits->capacity = 0;
        return;
    }
    __global U64* hit = hits->words + (U64)place * HIT_WORDS;
    hit[0] = hits->request;
    hit[1] = first;
    if (DEVICE_ROWS >= 2) hit[2] = second;
    if (DEVICE_ROWS == 3) hit[3] = third;
}

SHARED_FUNCTION void addWide(__global U32* low, __global U32* high, U32 amount) {
    if (atomic_add(low, amount) + amount < amount) atomic_inc(high);
}

// Bit i says whether rows[i * stride] fits, for up to 32 rows. Collecting bits keeps the loop free of branches.
SHARED_FUNCTION U32 fitting(__global const U64* rows, U32 count, U32 stride, U64 taken) {
    U32 fits = 0;
    for (U32 index = 0; index < count; ++index) fits |= (rows[index * stride] & taken) == 0 ? 1U << index : 0;
    return fits;
}

// The same for exactly 32 entries of a list, in vectors, since this is where the time goes.
SHARED_FUNCTION U32 fitting32(__global const Tail* rows, Tail taken) {
    const int16 bits = (int16)(1) << (int16)(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    const int16 sixteen = (convert_int16((vload16(0, rows) & taken) == 0) & bits) |
                          (convert_int16((vload16(1, rows) & taken) == 0) & bits << 16);
    const int8 eight = sixteen.lo | sixteen.hi;
    const int4 four = eight.lo | eight.hi;
    const int2 two = four.lo | four.hi;
    return as_uint(two.x | two.y);
}

// Tries each of a list as the row after `first`. It reads up to ListOverrun entries beyond.
SHARED_FUNCTION void pairUp(Hits* hits, __global const Tail* list, U32 end, U64 left, U64 first) {
    const Tail firstTail = (Tail)(first >> DROPPED);
    const Tail open = (Tail)(left >> DROPPED);
    for (U32 base = 0; base < end; base += 64) {
        const U32 low = fitting32(list + base, firstTail);
        const U32 high = end - base > 32 ? fitting32(list + base + 32, firstTail) : 0;
        U64 fits = upsample(high, low) & ~(U64)0 >> (64 - min(end - base, 64U));
        while (fits != 0) {
            const U32 bit = HIGHEST_BIT(fits);
            fits ^= (U64)1 << bit;
            const Tail second = list[base + bit];
            if (DEVICE_ROWS == 2 || isRow(open ^ second))
                addHit(hits, first, (U64)second << DROPPED, (U64)(open ^ second) << DROPPED);
        }
    }
}

// Adds the rows that fit the request to the lists of their chunks. Returns the tests made.
SHARED_FUNCTION U32 listCandidates(const Lists* lists, __global const U64* table, __global const U64* prefixes,
                                   U32 firstBundle, U32 endBundle, U64 taken) {
    const U32 items = get_local_size(0);
    U32 checks = 0;
    for (U32 base = firstBundle + get_local_id(0); base < endBundle; base += 32 * items) {
        const U32 count = min((endBundle - base + items - 1) / items, 32U);
        U32 bundles = fitting(prefixes + base, count, items, taken);
        checks += count + popcount(bundles) * BUNDLE_ROWS;
        for (; bundles != 0; bundles &= bundles - 1) {
            const U32 bundle = base + lowestBit(bundles) * items;
            const U32 brick = bundle / CHUNK_BUNDLES + 1;
            __global const U64* rows = table + bundle * BUNDLE_ROWS;
            U32 fits = fitting(rows, BUNDLE_ROWS, 1, taken);
            U32 place = atomic_add(lists->sizes + brick, popcount(fits));
            for (; fits != 0 && place < lists->capacity; fits &= fits - 1)
                listOf(lists, brick)[place++] = (Tail)(rows[lowestBit(fits)] >> DROPPED);
        }
    }
    return checks;
}

// Each work-item takes some candidates as the first of the device's rows. Returns the tests made.
SHARED_FUNCTION U32 combineCandidates(Hits* hits, const Lists* lists, U64 taken) {
    const U64 open = ALL_JOINTS ^ taken;
    const U32 lastBrick = DEVICE_ROWS == 3 ? min(lowestBit(open), (U32)ORDER) : ORDER;
    U32 checks = 0;
    U32 index = get_local_id(0);
    for (U32 brick = 1; brick <= lastBrick;) {
        if (index >= sizeOf(lists, brick)) {
            index -= sizeOf(lists, brick++);
            continue;
        }
        const U64 first = (U64)listOf(lists, brick)[index] << DROPPED | (U64)1 << brick;
        if (DEVICE_ROWS == 1) addHit(hits, first, 0, 0);
        const U32 lowest = DEVICE_ROWS == 3 ? lowestBit(open ^ first) : brick + 1;
        const U32 highest = DEVICE_ROWS == 1 ? 0 : min(DEVICE_ROWS == 3 ? lowest : ORDER, (U32)ORDER);
        for (U32 next = lowest; next <= highest; ++next) {
            pairUp(hits, listOf(lists, next), sizeOf(lists, next), open ^ first, first);
            checks += sizeOf(lists, next);
        }
        index += get_local_size(0);
    }
    return checks;
}

// No barrier is in a loop or under a condition: PoCL 3.1 miscompiles such kernels at some workgroup sizes.
__kernel void finish(__global const U64* table, __global const U64* prefixes, __global const U64* requests,
                     __global Tail* entries, __global U64* hitWords, __global LaunchRecord* record,
                     __global RequestRecord* requestRecords, U32 lowestBrick, U32 firstRequest, U32 requestCount,
                     U32 listCapacity, U32 hitCapacity) {
    // After the lists' sizes come the workgroup's hits and tests.
    __local U32 counters[ORDER + 3];
    for (U32 index = get_local_id(0); index < ORDER + 3; index += get_local_size(0)) counters[index] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);

    const U32 request = firstRequest + get_group_id(0);
    const U64 taken = request < requestCount ? requests[request] : ALL_JOINTS;
    const Lists lists = {entries + get_group_id(0) * ORDER * (U64)(listCapacity + ListOverrun), counters, listCapacity};
    const U32 chunks = request >= requestCount ? 0 : DEVICE_ROWS == 3 ? ORDER - 1 : ORDER;
    U32 checks =
        listCandidates(&lists, table, prefixes, (lowestBrick - 1) * CHUNK_BUNDLES, chunks * CHUNK_BUNDLES, taken);
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);

    Hits hits = {record, hitWords, hitCapacity, request, 0};
    checks += combineCandidates(&hits, &lists, taken);
    atomic_add(&counters[ORDER + 1], hits.count);
    atomic_add(&counters[ORDER + 2], checks);
    barrier(CLK_LOCAL_MEM_FENCE);

    if (get_local_id(0) == 0 && request < requestCount) {
        RequestRecord outcome = {0, counters[ORDER + 1]};
        for (U32 brick = 1; brick <= ORDER; ++brick) {
            outcome.candidates += counters[brick];
            // If a list overflowed, the host sees its length and runs the launch again.
            if (counters[brick] > listCapacity) atomic_max(&record->longestList, counters[brick]);
        }
        requestRecords[request] = outcome;
        atomic_inc(&record->requestsDone);
        addWide(&record->hitsLow, &record->hitsHigh, counters[ORDER + 1]);
        addWide(&record->checksLow, &record->checksHigh, counters[ORDER + 2]);
    }
}
