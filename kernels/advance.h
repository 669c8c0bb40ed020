// Takes a strand through its phases. This is the whole search, natively and on a device.
//
//   Starting -> Sweeping (near legs) -> Releasing -> Sweeping (far legs) -> Opening -> Laying -> Evicting -> Reading
//       '----------------------- with no sweep ---------------------------'                                  |
//                                                                                                         Stable
// A phase that runs out of room or of its budget makes the strand Dead.
#ifndef BRICKLAYER_ADVANCE_H
#define BRICKLAYER_ADVANCE_H

#include "kernels/eviction.h"

SHARED_BEGIN

enum { MostRelays = 2 };

SHARED_FUNCTION void enterPhase(Strand* strand, U32 phase) {
    strand->phase = phase;
    strand->cursor = 0;
}

// One walk in thirty is trapped next to an edge of the middle. To lay that again is much cheaper than a new sweep.
SHARED_FUNCTION U32 evict(const Plan* plan, const Workspace* space, Strand* strand, U32 steps) {
    const U32 taken = walk(plan, space, strand, steps);
    if (strand->phase == Dead && hasSweep(plan) && strand->relays < MostRelays) {
        ++strand->relays;
        strand->homeless = strand->nextWaiting = strand->endWaiting = 0;
        strand->walkerRow = NoRow;
        enterPhase(strand, Opening);
    }
    return taken;
}

// Does a piece of the current phase and returns roughly how many steps it was worth.
SHARED_FUNCTION U32 advancePhase(const Plan* plan, const Workspace* space, Strand* strand, U32 steps) {
    const U32 row = strand->cursor;
    switch (strand->phase) {
        case Starting:
            startRow(plan, space, strand, row);
            if (++strand->cursor == plan->rows) enterPhase(strand, hasSweep(plan) ? Sweeping : Opening);
            return plan->rowWords;
        case Sweeping: return sweep(plan, space, strand, steps);
        case Releasing:
            toggleReserve(plan, space, strand, row);
            if (++strand->cursor == plan->rows) enterPhase(strand, Sweeping);
            return plan->reservedPairs + 1;
        case Opening: {
            const U32 taken = openMiddle(plan, space, strand, steps);
            if (strand->cursor == plan->slotCount) enterPhase(strand, Laying);
            return taken;
        }
        case Laying:
            layRow(plan, space, strand, row);
            if (strand->phase == Laying && ++strand->cursor == plan->rows) enterPhase(strand, Evicting);
            return bricksInMiddle(plan, space, row);
        case Evicting:
            if (strand->homeless == 0) {
                enterPhase(strand, Reading);
                return 0;
            }
            return evict(plan, space, strand, steps);
        default:
            readRow(plan, space, row);
            strand->fingerprint += rowFingerprint(plan, space->bricks + (U64)row * plan->order, row);
            if (++strand->cursor == plan->rows) strand->phase = Stable;
            return plan->order / 4 + 1;
    }
}

// How a run is cut into calls does not change its outcome. Returns the steps taken.
SHARED_FUNCTION U32 advance(const Plan* plan, const Workspace* space, Strand* strand, U32 steps) {
    U32 taken = 0;
    while (taken < steps && isActive(strand->phase)) taken += advancePhase(plan, space, strand, steps - taken);
    return taken;
}

SHARED_END

#endif
