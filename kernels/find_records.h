// What the find kernels and their host tell each other.
#ifndef BRICKLAYER_FIND_RECORDS_H
#define BRICKLAYER_FIND_RECORDS_H

#include "kernels/portable.h"

SHARED_BEGIN

// Attempts are numbered within the shard here. Attempt i lays its wall in place i mod the ring's
// size, so the host reads finished walls in order, with no sorting.
SHARED_STRUCT(Outcome) {
    U64 fingerprint;
    U64 stable;
};

// What compact has seen in this round.
SHARED_STRUCT(Census) {
    U32 evicting;
    U32 others;  // Active in another phase.
    U32 vacant;
    U32 refilled;
    U32 stable;
    U32 dead;
    U32 oldestAge;  // How far the oldest active attempt lies behind `started`.
};

SHARED_STRUCT(RoundRecord) {
    U64 started;   // Attempts handed out.
    U64 finished;  // All attempts below this have an outcome.
    U32 queued;
    U32 nextShare;
    U32 stable;
    U32 dead;
};

SHARED_END

#endif
