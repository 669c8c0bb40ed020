// The middle is the part of a wall that eviction may change: all of it, for small orders.
// Here bricks are turned into joints in their slots, and back again.
#ifndef BRICKLAYER_MIDDLE_H
#define BRICKLAYER_MIDDLE_H

#include "kernels/sweep.h"

SHARED_BEGIN

SHARED_FUNCTION U32 slotOf(const Plan* plan, U32 position) {
    return plan->symmetric != 0 && 2 * position > plan->extent ? plan->extent - position : position;
}

SHARED_FUNCTION U32 bricksInMiddle(const Plan* plan, const Workspace* space, U32 row) {
    return plan->order - space->lanes[row].laid - space->lanes[plan->rows + row].laid;
}

SHARED_FUNCTION IN_GLOBAL U16* middleBricks(const Plan* plan, const Workspace* space, U32 row) {
    return space->bricks + (U64)row * plan->order + space->lanes[row].laid;
}

SHARED_FUNCTION IN_WORKSPACE Joint* slotAt(const Plan* plan, const Workspace* space, U32 position) {
    return space->joints + slotOf(plan, position);
}

SHARED_FUNCTION U32 rowIdAt(const Plan* plan, U32 row, U32 position) {
    return (row + 1) << plan->symmetric | (slotOf(plan, position) != position ? 1 : 0);
}

SHARED_FUNCTION U32 rowOfId(const Plan* plan, U32 id) { return (id >> plan->symmetric) - 1; }

SHARED_FUNCTION IN_WORKSPACE Position* hintsOfRow(const Plan* plan, const Workspace* space, U32 row) {
    return space->hints + (U64)row * plan->rowHints;
}

SHARED_FUNCTION Joint jointOf(U32 left, U32 right, U32 id) {
    const Joint joint = {(Span)left, (Span)right, (RowId)id};
    return joint;
}

SHARED_FUNCTION void addWaiting(const Plan* plan, const Workspace* space, Strand* strand, Joint joint, U32 position) {
    const Homeless homeless = {joint, (Position)position};
    space->waiting[strand->endWaiting++ & plan->waitingMask] = homeless;
}

// Puts a joint of a new row into its slot or, if that is taken, among the homeless.
SHARED_FUNCTION void addJoint(const Plan* plan, const Workspace* space, Strand* strand, Joint joint, U32 position) {
    IN_WORKSPACE Joint* slot = slotAt(plan, space, position);
    if (slot->row == NoRow) {
        *slot = joint;
        return;
    }
    addWaiting(plan, space, strand, joint, position);
    if (strand->homeless++ > plan->waitingMask) strand->phase = Dead;
}

SHARED_FUNCTION bool rowsShareEnds(const Plan* plan) { return !isCorral(plan) && !hasSweep(plan); }

// Marks slots as free or out of bounds. Returns the steps taken.
SHARED_FUNCTION U32 openMiddle(const Plan* plan, const Workspace* space, Strand* strand, U32 steps) {
    const U32 edge = plan->cut - plan->origin;
    const U32 beyond = plan->symmetric != 0 ? (plan->extent + 1) / 2 : plan->extent - edge;
    const U32 count = plan->slotCount - strand->cursor < steps ? plan->slotCount - strand->cursor : steps;
    for (U32 slot = strand->cursor; slot < strand->cursor + count; ++slot)
        space->joints[slot] = jointOf(0, 0, slot > edge && slot < beyond ? NoRow : Fixed);
    strand->cursor += count;
    if (rowsShareEnds(plan)) slotAt(plan, space, 0)->row = slotAt(plan, space, plan->extent)->row = (RowId)EveryRow;
    return count / 4 + 1;
}

SHARED_FUNCTION void gatherUnused(const Plan* plan, const Workspace* space, U32 row, IN_GLOBAL U16* bricks, U32 count) {
    U32 length = plan->order + 1;
    for (U32 left = count; left > 0; --left) {
        length = hasSweep(plan) ? longestUnusedUpTo(unusedOfLane(plan, space, row), length - 1) : left;
        bricks[left - 1] = (U16)length;
    }
}

// Hands the bricks that a lane laid beyond the cut over to the middle, and returns how many. They stay in the row until
// it is read, so the middle can be laid again.
SHARED_FUNCTION U32 retreat(const Plan* plan, const Workspace* space, const Strand* strand, U32 lane) {
    IN_GLOBAL const U16* bricks = space->bricks + (U64)rowOfLane(plan, lane) * plan->order;
    IN_WORKSPACE Lane* state = space->lanes + lane;
    if (strand->relays == 0) state->booked = 0;
    for (; state->end > plan->cut; ++state->booked) {
        --state->laid;
        state->end -= bricks[placeOfBrick(plan, lane, state->laid)];
    }
    return state->booked;
}

// Looks at the bricks in turn, from a random one on, and picks the first that ends at a free position.
SHARED_FUNCTION U32 pickBrick(const Plan* plan, const Workspace* space, Strand* strand, IN_GLOBAL const U16* bricks,
                              U32 count, U32 position) {
    U32 pick = randomBelow(&strand->random, count);
    for (U32 tries = count; tries > 0; --tries) {
        if (slotAt(plan, space, position + bricks[pick])->row == NoRow) break;
        pick = pick + 1 == count ? 0 : pick + 1;
    }
    return pick;
}

// Lays a row's joints in the middle. Bricks that the sweep left over are shuffled in, preferring free positions.
SHARED_FUNCTION void layRow(const Plan* plan, const Workspace* space, Strand* strand, U32 row) {
    const U32 looseBegin = retreat(plan, space, strand, row);
    const U32 fromRight = retreat(plan, space, strand, plan->rows + row);
    const U32 count = bricksInMiddle(plan, space, row);
    const U32 looseEnd = count - fromRight;
    IN_GLOBAL U16* bricks = middleBricks(plan, space, row);
    if (plan->keepsOrder == 0) gatherUnused(plan, space, row, bricks + looseBegin, looseEnd - looseBegin);
    IN_WORKSPACE Position* hints = hintsOfRow(plan, space, row);
    for (U32 index = 0; index < plan->rowHints && hasSweep(plan); ++index) hints[index] = 0;
    const U32 start = space->lanes[row].end - plan->origin;
    U32 position = start;
    U32 previous = 0;
    for (U32 index = 0; index < count; ++index) {
        const bool isLoose = plan->keepsOrder == 0 && index >= looseBegin && index + 1 < looseEnd;
        const U32 pick =
            index + (isLoose ? pickBrick(plan, space, strand, bricks + index, looseEnd - index, position) : 0);
        const U32 length = bricks[pick];
        bricks[pick] = bricks[index];
        hints[length & plan->hintMask] = (Position)position;
        const U32 id = rowIdAt(plan, row, position);
        if (index > 0)
            addJoint(plan, space, strand, jointOf(previous, length, id), position);
        else if (!rowsShareEnds(plan))
            *slotAt(plan, space, start) = jointOf(0, length, Fixed | id);
        position += length;
        previous = length;
    }
    if (!rowsShareEnds(plan))
        *slotAt(plan, space, position) = jointOf(previous, 0, Fixed | rowIdAt(plan, row, position));
}

// Writes the middle's bricks back into the row, once no joint is homeless.
SHARED_FUNCTION void readRow(const Plan* plan, const Workspace* space, U32 row) {
    IN_GLOBAL U16* bricks = middleBricks(plan, space, row);
    const U32 count = bricksInMiddle(plan, space, row);
    U32 position = space->lanes[row].end - plan->origin;
    U32 length = rowsShareEnds(plan) ? 1 : slotAt(plan, space, position)->right;
    while (rowsShareEnds(plan) && slotAt(plan, space, length)->row != rowIdAt(plan, row, length)) ++length;
    for (U32 index = 0; index < count; ++index) {
        bricks[index] = (U16)length;
        position += length;
        length = slotAt(plan, space, position)->right;
    }
}

// Summed over the rows, this identifies a wall. In a symmetric wall a row stands for its mirror image
// too, so it is read from its shorter end; in a corral its shift is part of it.
SHARED_FUNCTION U64 rowFingerprint(const Plan* plan, IN_GLOBAL const U16* bricks, U32 row) {
    const U32 last = plan->order - 1;
    const bool backwards = plan->symmetric != 0 && bricks[last] < bricks[0];
    U64 hash = isCorral(plan) ? row + 1 : 1;
    for (U32 index = 0; index <= last; ++index)
        hash = hash * 0x9e3779b97f4a7c15UL + bricks[backwards ? last - index : index];
    return scramble(hash);
}

SHARED_END

#endif
