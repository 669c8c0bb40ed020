// A strand is one attempt at one wall. All of its state is here, so it can stop after any step
// and go on later, on any device, with the same outcome.
#ifndef BRICKLAYER_STRAND_H
#define BRICKLAYER_STRAND_H

#include "kernels/random.h"

SHARED_BEGIN

// The constants of one problem. Positions run from 0 to `span`, and each distance counts from both ends:
//
//   0  margin     origin    cut      swept             swept      cut    origin    margin  span
//   |----|==========|========|=========|~~~~~~~~~~~~~~~~~|=========|========|==========|----|
//        |<---- near leg --->| far leg |   left loose    | far leg |<---- near leg --->|
//                            |<------------ the middle ----------->|
//                   |<----------------------- extent ---------------------->|
//
// The sweep fills the positions up to `swept`. Eviction works on the middle, whose positions count from
// `origin`, one longest brick further out. The middle takes in the far legs: next to a fixed edge, a clash
// can be stuck for good. With no sweep, `origin` is 0 and `cut` and `swept` equal `margin`.
SHARED_STRUCT(Plan) {
    U32 order;
    U32 rows;       // Rows searched for: half of the wall when it is symmetric.
    U32 symmetric;  // A position and its mirror image are then one slot.
    U32 margin;     // A corral is searched as a wall whose row r starts at r; this is the last r.
    U32 span;
    U32 swept;
    U32 cut;
    U32 origin;
    U32 extent;  // span - 2 * origin
    U32 slotCount;
    U32 rowHints;
    U32 hintMask;         // Lengths that agree in these bits share a hint.
    U32 hintsAreExact;    // No two bricks share one, and all are in the middle.
    U32 rowWords;         // Words in a row's set of unused bricks.
    U32 bookingMask;      // A ring of bookings has bookingMask + 1 entries.
    U32 waitingMask;      // Likewise for the ring of waiting joints.
    U32 spare;            // Slots that a finished wall leaves free.
    U32 spareRate;        // The share of swept positions to leave free, in units of 2^-32.
    U32 reservedPairs;    // Pairs of bricks in each row that the sweep leaves to the middle.
    U32 keepsOrder;       // The rows are given, and are laid as they stand.
    U32 middleSlots;      // Slots in the middle: about the steps that a lone walker needs.
    U32 longest;          // Brick: the order, unless the wall has its own lengths.
    U32 stuckAfterFlips;  // Flips alone run in circles; only an exchange leads out.
    U32 patience;         // The budget of eviction steps for each laying, in multiples of middleSlots.
};

// In a corral row r starts at position r. One of a single row is searched as a wall is.
SHARED_FUNCTION bool isCorral(const Plan* plan) { return plan->margin != 0; }
SHARED_FUNCTION bool hasSweep(const Plan* plan) { return plan->swept > plan->margin; }

// The sweep's legs, in their order. In a symmetric wall a left leg takes the right one with it.
enum Leg { NearLeft, NearRight, FarLeft, FarRight, LegsDone };

enum Phase { Idle, Starting, Sweeping, Releasing, Opening, Laying, Evicting, Reading, Stable, Dead };

SHARED_STRUCT(Strand) {
    U64 attempt;
    U64 random;
    U64 reserveSeed;  // Chooses the reserve, which is needed twice.
    U64 fingerprint;  // Of the finished wall; the order of rows does not change it.
    U64 walked;       // Eviction steps so far.
    U32 phase;
    U32 cursor;  // Where the phase has got to: a row, a position or a slot.
    U32 leg;
    U32 visited;  // Positions swept.
    U32 relays;   // How often the middle has been laid again.
    U32 holes;    // Those of them left free.
    U32 homeless;
    U32 nextWaiting;
    U32 endWaiting;
    U32 walkerRow;  // NoRow between two turns. This and the next three are a Homeless, in types that are the same
                    // everywhere.
    U32 walkerLeft;
    U32 walkerRight;
    U32 walkerPosition;
    U32 landing;  // Where the last step went.
    U32 turnLeft;
    U32 flipsInARow;
};

// One end of a row as it grows inwards. Lanes 0..rows-1 start on the left, the others on the right.
SHARED_STRUCT(Lane) {
    U32 end;
    U16 booked;  // The brick that it means to lay next. After the sweep, how many it has handed to the middle.
    U16 laid;
};

// What a slot holds: the joint there, with its two bricks.
SHARED_STRUCT(Joint) {
    Span left;
    Span right;
    RowId row;
}
JOINT_ALIGNMENT;

SHARED_STRUCT(Homeless) {
    Joint joint;
    Position position;
};

// A joint's row counts from 1 here. In a symmetric wall one more bit, the lowest, says on which side of the axis it is.
enum {
    NoRow = 0,
    Fixed = 1 << (8 * sizeof(RowId) - 1),  // Added to the row of a joint that cannot move. Alone, it bars a slot.
    EveryRow = 2 * Fixed - 1,              // An end of a wall.
};

SHARED_FUNCTION Strand newStrand(U64 seed, U64 attempt) {
    const U64 random = randomStateOf(seed, attempt);
    const Strand strand = {attempt, random, random, 0, 0, Starting, 0, NearLeft, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};
    return strand;
}

SHARED_FUNCTION bool isActive(U32 phase) { return phase != Idle && phase < Stable; }

SHARED_END

#endif
