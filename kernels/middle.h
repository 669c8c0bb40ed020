// The middle is the part of a wall that eviction may change: all of it, for small orders.
// Here bricks are turned into linked joints, and back again.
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

SHARED_FUNCTION IN_GLOBAL Joint* jointsOfRow(const Plan* plan, const Workspace* space, U32 row) {
    return space->joints + (U64)row * plan->rowJoints;
}

SHARED_FUNCTION IN_GLOBAL Link* hintsOfRow(const Plan* plan, const Workspace* space, U32 row) {
    return space->hints + (U64)row * plan->rowHints;
}

SHARED_FUNCTION void addHomeless(const Plan* plan, const Workspace* space, Strand* strand, U32 joint) {
    space->waiting[strand->endWaiting++ & plan->waitingMask] = (JointId)joint;
    if (strand->homeless++ > plan->waitingMask) strand->phase = Dead;
}

// Marks slots as free or out of bounds. Returns the steps taken.
SHARED_FUNCTION U32 openMiddle(const Plan* plan, const Workspace* space, Strand* strand, U32 steps) {
    const U32 edge = plan->cut - plan->origin;
    const U32 beyond = plan->symmetric != 0 ? (plan->extent + 1) / 2 : plan->extent - edge;
    const U32 count = plan->slotCount - strand->cursor < steps ? plan->slotCount - strand->cursor : steps;
    for (U32 slot = strand->cursor; slot < strand->cursor + count; ++slot)
        space->owners[slot] = slot > edge && slot < beyond ? NOBODY : FIXED;
    strand->cursor += count;
    return count / 4 + 1;
}

SHARED_FUNCTION void gatherUnused(const Plan* plan, const Workspace* space, U32 row) {
    IN_GLOBAL U16* bricks = middleBricks(plan, space, row);
    U32 length = plan->order + 1;
    for (U32 left = bricksInMiddle(plan, space, row); left > 0; --left) {
        length = hasSweep(plan) ? longestUnusedUpTo(unusedOfLane(plan, space, row), length - 1) : left;
        bricks[left - 1] = (U16)length;
    }
}

// Hands the bricks that a lane laid beyond the cut over to the middle. Returns how many.
SHARED_FUNCTION U32 retreat(const Plan* plan, const Workspace* space, U32 lane) {
    IN_GLOBAL const U16* bricks = space->bricks + (U64)rowOfLane(plan, lane) * plan->order;
    IN_GLOBAL Lane* state = space->lanes + lane;
    U32 count = 0;
    for (; state->end > plan->cut; ++count) {
        --state->laid;
        state->end -= bricks[placeOfBrick(plan, lane, state->laid)];
    }
    return count;
}

// Looks at the bricks in turn, from a random one on, and picks the first that ends at a free position.
SHARED_FUNCTION U32 pickBrick(const Plan* plan, const Workspace* space, Strand* strand, IN_GLOBAL const U16* bricks,
                              U32 count, U32 position) {
    U32 pick = randomBelow(&strand->random, count);
    for (U32 tries = count; tries > 0; --tries) {
        if (space->owners[slotOf(plan, position + bricks[pick])] == NOBODY) break;
        pick = pick + 1 == count ? 0 : pick + 1;
    }
    return pick;
}

// Links a row's joints in the middle. Bricks that the sweep left over are shuffled in, preferring free positions.
SHARED_FUNCTION void layRow(const Plan* plan, const Workspace* space, Strand* strand, U32 row) {
    if (plan->keepsOrder == 0) gatherUnused(plan, space, row);
    const U32 looseCount = bricksInMiddle(plan, space, row);
    const U32 looseBegin = retreat(plan, space, row);
    const U32 looseEnd = looseBegin + looseCount;
    const U32 count = looseEnd + retreat(plan, space, plan->rows + row);
    if (count >= plan->rowJoints) {
        strand->phase = Dead;
        return;
    }
    IN_GLOBAL U16* bricks = middleBricks(plan, space, row);
    IN_GLOBAL Joint* joints = jointsOfRow(plan, space, row);
    IN_GLOBAL Link* hints = hintsOfRow(plan, space, row);
    for (U32 index = 0; index < plan->rowHints; ++index) hints[index] = 0;

    U32 position = space->lanes[row].end - plan->origin;
    const Joint edge = {(Position)position, 0, 1};
    joints[0] = edge;
    for (U32 link = 1; link <= count; ++link) {
        const bool isLoose = plan->keepsOrder == 0 && link > looseBegin && link < looseEnd;
        const U32 pick =
            link - 1 + (isLoose ? pickBrick(plan, space, strand, bricks + link - 1, looseEnd - link + 1, position) : 0);
        const U32 length = bricks[pick];
        bricks[pick] = bricks[link - 1];
        position += length;
        hints[length & plan->hintMask] = (Link)(link - 1);
        const Joint joint = {(Position)position, (Link)(link - 1), (Link)(link + 1)};
        joints[link] = joint;
        if (link == count) break;

        IN_GLOBAL JointId* owner = space->owners + slotOf(plan, position);
        if (*owner == NOBODY)
            *owner = (JointId)(row << plan->rowShift | link);
        else
            addHomeless(plan, space, strand, row << plan->rowShift | link);
    }
}

// Writes the middle's bricks back into the row.
SHARED_FUNCTION void readRow(const Plan* plan, const Workspace* space, U32 row) {
    IN_GLOBAL U16* bricks = middleBricks(plan, space, row);
    IN_GLOBAL const Joint* joints = jointsOfRow(plan, space, row);
    const U32 count = bricksInMiddle(plan, space, row);
    Joint left = joints[0];
    for (U32 index = 0; index < count; ++index) {
        const Joint right = joints[left.after];
        bricks[index] = (U16)(right.position - left.position);
        left = right;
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
