// What the enumerate kernels and their host share. A row is the mask of its joints: bit x for position x.
#ifndef BRICKLAYER_ENUMERATE_RECORDS_H
#define BRICKLAYER_ENUMERATE_RECORDS_H

#include "kernels/portable.h"

SHARED_BEGIN

enum { ListOverrun = 32 };  // Spare entries after each list of candidates.

SHARED_STRUCT(LaunchRecord) {
    U32 hitsLow;  // 64-bit atomics are optional, so counts come in two halves.
    U32 hitsHigh;
    U32 checksLow;
    U32 checksHigh;
    U32 stored;       // Places asked for in the hit buffer.
    U32 longestList;  // Of the lists that overflowed.
    U32 requestsDone;
};

// What came of one request, for the host to check against.
SHARED_STRUCT(RequestRecord) {
    U32 candidates;  // Rows that fit it.
    U32 hits;
};

SHARED_END

#endif
