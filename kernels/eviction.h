// Joint eviction, as cuckoo hashing places keys.
//
// Each slot has at most one owner; a joint whose slot is taken is homeless. It walks by the only
// changes to a row that move no other joint: its two bricks flip, or they trade places with the
// row's brick of their joint length. It takes the slot where it lands, and the former owner walks on.
//
//   flip       before   ..[ a ]*[  b  ]..                       * is the joint that moves
//              after    ..[  b  ]*[ a ]..
//
//   exchange   before   ..[ a ]*[  b  ]......[   a + b   ]..
//              after    ..[   a + b   ]......[ a ]*[  b  ]..    or b first, then a
//
// docs/searches.md goes through a wall of order 4.
#ifndef BRICKLAYER_EVICTION_H
#define BRICKLAYER_EVICTION_H

#include "kernels/middle.h"

SHARED_BEGIN

enum {
    ShortestTurn = 16,
    StayOneIn = 256,  // Staying put evicts the evictor, which turns a walk around.
    PassExchangeOneIn = 16,
};

// A step draws one random number, and each choice reads its own bits of it.
SHARED_FUNCTION bool staysPut(U32 dice) { return (dice >> 4) % StayOneIn == 0; }
SHARED_FUNCTION bool putsLeftBrickFirst(U32 dice) { return (dice >> 16 & 1) != 0; }
SHARED_FUNCTION bool shakesLeftNeighbour(U32 dice) { return (dice >> 20 & 1) != 0; }
SHARED_FUNCTION bool passesExchange(U32 dice) { return (dice >> 28) % PassExchangeOneIn == 0; }
SHARED_FUNCTION bool ownerGoesFirst(U32 dice) { return dice >> 31 != 0; }

SHARED_FUNCTION Joint jointOf(const Plan* plan, const Workspace* space, U32 id) {
    return jointsOfRow(plan, space, id >> plan->rowShift)[id & ((1U << plan->rowShift) - 1)];
}

SHARED_FUNCTION bool isFree(const Plan* plan, const Workspace* space, U32 position) {
    return space->owners[slotOf(plan, position)] == NOBODY;
}

// Moves one joint, to a free slot if it sees one, and returns its new position.
SHARED_FUNCTION U32 moveJoint(const Plan* plan, const Workspace* space, Strand* strand, U32 walker, U32 dice) {
    const U32 row = walker >> plan->rowShift;
    const U32 link = walker - (row << plan->rowShift);
    IN_GLOBAL Joint* joints = jointsOfRow(plan, space, row);
    IN_GLOBAL Link* hints = hintsOfRow(plan, space, row);

    const Joint joint = joints[link];
    const U32 start = joints[joint.before].position;
    const U32 sum = joints[joint.after].position - start;
    const U32 left = joint.position - start;
    const U32 right = sum - left;
    const U32 flipped = start + right;

    if (sum <= plan->longest) {
        // A hint may be stale or belong to another length, so the brick is measured.
        const U32 host = hints[sum & plan->hintMask];
        const U32 hostStart = joints[host].position;
        const U32 hostEnd = joints[host].after;
        if (joints[hostEnd].position - hostStart == sum && !isFree(plan, space, flipped)) {
            const U32 byChance = putsLeftBrickFirst(dice) ? left : right;
            const bool otherIsFree = isFree(plan, space, hostStart + sum - byChance);
            if (!passesExchange(dice) || otherIsFree) {
                const U32 first = otherIsFree ? sum - byChance : byChance;
                joints[joint.before].after = joint.after;
                joints[joint.after].before = joint.before;
                joints[host].after = (Link)link;
                joints[hostEnd].before = (Link)link;
                const Joint moved = {(Position)(hostStart + first), (Link)host, (Link)hostEnd};
                joints[link] = moved;
                hints[sum & plan->hintMask] = joint.before;
                hints[first & plan->hintMask] = (Link)host;
                hints[(sum - first) & plan->hintMask] = (Link)link;
                strand->flipsInARow = 0;
                return hostStart + first;
            }
        }
    }
    joints[link].position = (Position)flipped;
    hints[right & plan->hintMask] = joint.before;
    hints[left & plan->hintMask] = (Link)link;
    return flipped;
}

// Puts a joint into the slot of `position`. Returns who is homeless now: NOBODY if the slot was free.
SHARED_FUNCTION U32 settle(const Plan* plan, const Workspace* space, U32 joint, U32 position) {
    IN_GLOBAL JointId* owner = space->owners + slotOf(plan, position);
    const U32 sitter = *owner;
    if (sitter == FIXED) return joint;
    *owner = (JointId)joint;
    return sitter;
}

// Either of the two clashing joints may go, since one of them can be stuck.
SHARED_FUNCTION U32 beginTurn(const Plan* plan, const Workspace* space, Strand* strand) {
    strand->turnLeft = plan->middleSlots / strand->homeless + ShortestTurn;
    strand->flipsInARow = 0;
    const U32 joint = space->waiting[strand->nextWaiting++ & plan->waitingMask];
    const U32 position = jointOf(plan, space, joint).position;
    const bool swap = ownerGoesFirst(nextRandom(&strand->random)) && !isFree(plan, space, position);
    return swap ? settle(plan, space, joint, position) : joint;
}

// Moves a neighbour of a stuck walker, which gives the walker a new brick. This alone can add a clash.
SHARED_FUNCTION void shakeLoose(const Plan* plan, const Workspace* space, Strand* strand, U32 stuck) {
    const U32 row = stuck >> plan->rowShift;
    const U32 dice = nextRandom(&strand->random);
    const U32 link = shakesLeftNeighbour(dice) ? jointOf(plan, space, stuck).before : jointOf(plan, space, stuck).after;
    if (link == 0 || link == bricksInMiddle(plan, space, row) || strand->homeless > plan->waitingMask) return;
    const U32 neighbour = row << plan->rowShift | link;
    IN_GLOBAL JointId* owner = space->owners + slotOf(plan, jointOf(plan, space, neighbour).position);
    if (*owner != neighbour) return;
    const U32 position = moveJoint(plan, space, strand, neighbour, dice);
    *owner = NOBODY;
    const U32 evicted = settle(plan, space, neighbour, position);
    if (evicted != NOBODY) addHomeless(plan, space, strand, evicted);
}

// Homeless joints take turns. It is one flat loop so that the strands of a GPU's workgroup stay in step.
// Returns the steps taken.
SHARED_FUNCTION U32 walk(const Plan* plan, const Workspace* space, Strand* strand, U32 steps) {
    const U64 budgetLeft = (U64)plan->patience * plan->middleSlots - strand->walked;
    const U32 limit = budgetLeft < steps ? (U32)budgetLeft : steps;
    U32 walker = strand->walker;
    U32 taken = 0;
    for (; taken < limit && strand->homeless != 0; ++taken) {
        if (walker == NOBODY) walker = beginTurn(plan, space, strand);
        const U32 dice = nextRandom(&strand->random);
        const bool stay = staysPut(dice);
        walker = settle(plan, space, walker,
                        stay ? jointOf(plan, space, walker).position : moveJoint(plan, space, strand, walker, dice));
        if (walker == NOBODY) {
            --strand->homeless;
        } else if (--strand->turnLeft == 0) {
            space->waiting[strand->endWaiting++ & plan->waitingMask] = (JointId)walker;
            walker = NOBODY;
        } else if (++strand->flipsInARow == plan->stuckAfterFlips) {
            shakeLoose(plan, space, strand, walker);
            strand->flipsInARow = 0;
        }
    }
    strand->walker = walker;
    strand->walked += taken;
    if (taken == budgetLeft && strand->homeless != 0) strand->phase = Dead;
    return taken;
}

SHARED_END

#endif
