// The sweep lays the two sides of a wall without a clash, so eviction has only the middle to do.
//
// It visits positions in turn. Each lane has booked a free position ahead, by a random unused brick.
// A position that nobody booked goes to any lane that has the brick to reach it, and that lane gives
// up its booking. Bookings favour long bricks and the others short ones, so that the bricks left
// over for the middle are a fair mix.
//
//                          cursor
//                            v
//   lane 0  ###|#######|.........B       B is the position that a lane has booked. Here lane 1
//   lane 1  #####|####|......B           lays its brick, and books again.
//   lane 2  ##|###########|..........B
#ifndef BRICKLAYER_SWEEP_H
#define BRICKLAYER_SWEEP_H

#include "kernels/workspace.h"

SHARED_BEGIN

enum { PoliteBookingTries = 32, MostBookingTries = 4096 };

SHARED_FUNCTION U32 rowOfLane(const Plan* plan, U32 lane) { return lane < plan->rows ? lane : lane - plan->rows; }

SHARED_FUNCTION U32 sideOfLeg(const Strand* strand) { return strand->leg % 2; }  // 0 is the left.
SHARED_FUNCTION bool isOnFarLeg(const Strand* strand) { return strand->leg >= FarLeft; }

// Where in its row a lane's brick number `index` goes.
SHARED_FUNCTION U32 placeOfBrick(const Plan* plan, U32 lane, U32 index) {
    return lane < plan->rows ? index : plan->order - 1 - index;
}

SHARED_FUNCTION IN_WORKSPACE U64* unusedOfLane(const Plan* plan, const Workspace* space, U32 lane) {
    return space->unused + (U64)rowOfLane(plan, lane) * plan->rowWords;
}

SHARED_FUNCTION void toggleBrick(IN_WORKSPACE U64* unused, U32 length) { unused[length / 64] ^= (U64)1 << length % 64; }

// 0 when there is none.
SHARED_FUNCTION U32 longestUnusedUpTo(IN_WORKSPACE const U64* unused, U32 limit) {
    U32 index = limit / 64;
    U64 word = unused[index] & ~(U64)0 >> (63 - limit % 64);
    while (word == 0 && index > 0) word = unused[--index];
    return index * 64 + HIGHEST_BIT(word | 1);
}

// In a symmetric wall both sides compete for the same slots, so they are swept together.
SHARED_FUNCTION U32 lanesPerSide(const Plan* plan) { return plan->rows << plan->symmetric; }

// Hides some bricks from the sweep or, called again, brings them back. They are the first multiples of a
// random stride, and their negatives, modulo order + 1. The sum of two of them is often a third, and
// eviction needs such sums: among a few random bricks it finds none, and runs in circles.
SHARED_FUNCTION void toggleReserve(const Plan* plan, const Workspace* space, const Strand* strand, U32 row) {
    const U32 modulus = plan->order + 1;
    const U32 stride = 1 + (U32)(scramble(strand->reserveSeed + row + 1) >> 32) % plan->order;
    IN_WORKSPACE U64* unused = unusedOfLane(plan, space, row);
    U32 length = stride;
    for (U32 pair = 0; pair < plan->reservedPairs && length != 0; ++pair) {
        toggleBrick(unused, length);
        toggleBrick(unused, modulus - length);
        length += length + stride < modulus ? stride : stride - modulus;
    }
}

SHARED_FUNCTION void startRow(const Plan* plan, const Workspace* space, const Strand* strand, U32 row) {
    const U32 shift = isCorral(plan) ? row : 0;
    const Lane left = {shift, 0, 0};
    const Lane right = {plan->margin - shift, 0, 0};
    space->lanes[row] = left;
    space->lanes[plan->rows + row] = right;

    IN_WORKSPACE U64* unused = unusedOfLane(plan, space, row);
    for (U32 index = 0; index < plan->rowWords; ++index) unused[index] = ~(U64)0;
    toggleBrick(unused, 0);
    toggleReserve(plan, space, strand, row);
}

// Each side has a ring of bookings.
SHARED_FUNCTION IN_WORKSPACE U16* bookingAt(const Plan* plan, const Workspace* space, const Strand* strand,
                                            U32 position) {
    return space->bookings + (sideOfLeg(strand) * (plan->bookingMask + 1) + (position & plan->bookingMask));
}

SHARED_FUNCTION void cancelBooking(const Plan* plan, const Workspace* space, const Strand* strand, U32 lane) {
    const Lane state = space->lanes[lane];
    *bookingAt(plan, space, strand, state.end + state.booked) = 0;
    toggleBrick(unusedOfLane(plan, space, lane), state.booked);
}

// A lane that finds nothing free takes another lane's booking, and that one books anew.
SHARED_FUNCTION void book(const Plan* plan, const Workspace* space, Strand* strand, U32 lane, U32 end) {
    for (U32 tries = 1; tries < MostBookingTries; ++tries) {
        IN_WORKSPACE U64* unused = unusedOfLane(plan, space, lane);
        const U32 passed = strand->cursor - end;
        U32 length = longestUnusedUpTo(unused, passed + 1 + randomBelow(&strand->random, plan->order - passed));
        if (length <= passed) length = longestUnusedUpTo(unused, plan->order);
        IN_WORKSPACE U16* booking = bookingAt(plan, space, strand, end + length);
        const U32 holder = *booking;
        if (length <= passed || (holder != 0 && tries % PoliteBookingTries != 0)) continue;
        if (holder != 0) cancelBooking(plan, space, strand, holder - 1);
        *booking = (U16)(lane + 1);
        space->lanes[lane].booked = (U16)length;
        toggleBrick(unused, length);
        if (holder == 0) return;
        lane = holder - 1;
        end = space->lanes[lane].end;
    }
    strand->phase = Dead;
}

// Gives the position at the cursor to a lane that can reach it. Returns lane + 1, or 0.
SHARED_FUNCTION U32 divertLane(const Plan* plan, const Workspace* space, Strand* strand) {
    const U32 count = lanesPerSide(plan);
    U32 offset = randomBelow(&strand->random, count);
    for (U32 tried = 0; tried < count; ++tried) {
        const U32 lane = sideOfLeg(strand) * count + offset;
        const U32 length = strand->cursor - space->lanes[lane].end;
        IN_WORKSPACE U64* unused = unusedOfLane(plan, space, lane);
        if ((unused[length / 64] >> length % 64 & 1) != 0) {
            cancelBooking(plan, space, strand, lane);
            toggleBrick(unused, length);
            return lane + 1;
        }
        offset = offset + 1 == count ? 0 : offset + 1;
    }
    return 0;
}

SHARED_FUNCTION void sweepPosition(const Plan* plan, const Workspace* space, Strand* strand) {
    const U32 position = ++strand->cursor;
    ++strand->visited;
    U32 taker = *bookingAt(plan, space, strand, position);
    *bookingAt(plan, space, strand, position) = 0;
    if (taker == 0) {
        if (strand->holes >= (U32)((U64)strand->visited * plan->spareRate >> 32))
            taker = divertLane(plan, space, strand);
        if (taker == 0) {
            // Beyond the cut, eviction can still fill the position.
            if (++strand->holes > plan->spare && !isOnFarLeg(strand)) strand->phase = Dead;
            return;
        }
    }
    const U32 lane = taker - 1;
    IN_WORKSPACE Lane* state = space->lanes + lane;
    const U32 place = placeOfBrick(plan, lane, state->laid);
    space->bricks[(U64)rowOfLane(plan, lane) * plan->order + place] = (U16)(position - state->end);
    ++state->laid;
    state->end = position;
    book(plan, space, strand, lane, position);
}

SHARED_FUNCTION void startLeg(const Plan* plan, const Workspace* space, Strand* strand) {
    strand->cursor = isOnFarLeg(strand) ? plan->cut : plan->margin;
    if (isOnFarLeg(strand)) return;  // Its bookings stand.
    for (U32 index = 0; index <= plan->bookingMask; ++index) *bookingAt(plan, space, strand, index) = 0;
    const U32 first = sideOfLeg(strand) * lanesPerSide(plan);
    for (U32 lane = first; lane < first + lanesPerSide(plan) && strand->phase != Dead; ++lane)
        book(plan, space, strand, lane, space->lanes[lane].end);
}

SHARED_FUNCTION void finishLeg(const Plan* plan, const Workspace* space, Strand* strand) {
    const U32 first = sideOfLeg(strand) * lanesPerSide(plan);
    if (isOnFarLeg(strand))
        for (U32 lane = first; lane < first + lanesPerSide(plan); ++lane) cancelBooking(plan, space, strand, lane);
    strand->cursor = 0;
    strand->leg += 1 + plan->symmetric;
    if (strand->leg == FarLeft) strand->phase = Releasing;
    if (strand->leg == LegsDone) strand->phase = Opening;
}

// Returns the steps taken, at least one.
SHARED_FUNCTION U32 sweep(const Plan* plan, const Workspace* space, Strand* strand, U32 steps) {
    if (strand->cursor == 0) startLeg(plan, space, strand);
    const U32 limit = isOnFarLeg(strand) ? plan->swept : plan->cut;
    U32 taken = 0;
    for (; taken < steps && strand->phase == Sweeping && strand->cursor < limit; ++taken)
        sweepPosition(plan, space, strand);
    if (strand->phase == Sweeping && strand->cursor == limit) finishLeg(plan, space, strand);
    return taken;
}

SHARED_END

#endif
