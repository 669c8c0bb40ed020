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
// A slot holds its joint's two bricks, so one load gives the next walker and all that its flip needs. A move tells the
// joints at the ends of the changed bricks of their new lengths. Those are in their slots too, unless they are
// homeless.
//
// docs/searches.md goes through a wall of order 4.
#ifndef BRICKLAYER_EVICTION_H
#define BRICKLAYER_EVICTION_H

#include "kernels/middle.h"

SHARED_BEGIN

enum {
    ShortestTurn = 16,
    StayOneIn = 256,  // Staying put evicts the evictor, which turns a walk around.
    PassExchangeOneIn = 64,
    MostHomelessSearched = 128,
};

// A step draws one random number, and each choice reads its own bits of it.
SHARED_FUNCTION bool staysPut(U32 dice) { return (dice >> 4) % StayOneIn == 0; }
SHARED_FUNCTION bool putsLeftBrickFirst(U32 dice) { return (dice >> 16 & 1) != 0; }
SHARED_FUNCTION bool shakesLeftNeighbour(U32 dice) { return (dice >> 20 & 1) != 0; }
SHARED_FUNCTION bool passesExchange(U32 dice) { return (dice >> 24) % PassExchangeOneIn == 0; }
SHARED_FUNCTION bool ownerGoesFirst(U32 dice) { return dice >> 31 != 0; }

SHARED_FUNCTION bool isFree(const Plan* plan, const Workspace* space, U32 position) {
    return slotAt(plan, space, position)->row == NoRow;
}

// 0 if the slot of `position` holds the row's joint there, or is an end of all rows.
SHARED_FUNCTION U32 strangerAt(const Plan* plan, const Workspace* space, U32 row, U32 position) {
    const U32 id = slotAt(plan, space, position)->row;
    return id == EveryRow ? 0 : (id ^ rowIdAt(plan, row, position)) & (Fixed - 1);
}

// A joint that is not the walker, wherever it is.
SHARED_FUNCTION IN_WORKSPACE Joint* findJoint(const Plan* plan, const Workspace* space, const Strand* strand, U32 row,
                                              U32 position) {
    IN_WORKSPACE Joint* slot = slotAt(plan, space, position);
    if (strangerAt(plan, space, row, position) == 0) return slot;
    for (U32 place = strand->nextWaiting; place != strand->endWaiting; ++place) {
        IN_WORKSPACE Homeless* homeless = space->waiting + (place & plan->waitingMask);
        if (homeless->position == position && rowOfId(plan, homeless->joint.row) == row) return &homeless->joint;
    }
    return slot;
}

SHARED_FUNCTION void setWalker(Strand* strand, Joint joint, U32 position) {
    strand->walkerRow = joint.row;
    strand->walkerLeft = joint.left;
    strand->walkerRight = joint.right;
    strand->walkerPosition = position;
}

SHARED_FUNCTION Joint walkerOf(const Strand* strand) {
    return jointOf(strand->walkerLeft, strand->walkerRight, strand->walkerRow);
}

// Whether the row has a brick of this length there, and the joints at its ends are in their slots.
SHARED_FUNCTION bool isHost(const Plan* plan, const Workspace* space, U32 row, U32 start, U32 length) {
    if (plan->hintsAreExact == 0) {
        if (RARELY(start + length > plan->extent)) return false;
        if ((start == 0 ? slotAt(plan, space, length)->left : slotAt(plan, space, start)->right) != length)
            return false;
    }
    return (strangerAt(plan, space, row, start) | strangerAt(plan, space, row, start + length)) == 0;
}

// To a free slot, if it sees one. Among many homeless joints, a walker next to one stays put: a search would take too
// long.
SHARED_FUNCTION void moveWalker(const Plan* plan, const Workspace* space, Strand* strand, U32 dice) {
    const U32 row = rowOfId(plan, strand->walkerRow);
    const U32 sum = strand->walkerLeft + strand->walkerRight;
    U32 start = strand->walkerPosition - strand->walkerLeft;
    IN_WORKSPACE Joint* before = slotAt(plan, space, start);
    IN_WORKSPACE Joint* after = slotAt(plan, space, start + sum);
    if (RARELY((strangerAt(plan, space, row, start) | strangerAt(plan, space, row, start + sum)) != 0)) {
        if (strand->homeless > MostHomelessSearched && slotAt(plan, space, strand->walkerPosition)->row < Fixed) return;
        before = findJoint(plan, space, strand, row, start);
        after = findJoint(plan, space, strand, row, start + sum);
    }
    IN_WORKSPACE Position* hints = hintsOfRow(plan, space, row);
    U32 first = strand->walkerRight;
    if (sum <= plan->longest && !isFree(plan, space, start + first)) {
        // A hint may be stale, or belong to another length.
        const U32 host = hints[sum & plan->hintMask];
        if (isHost(plan, space, row, host, sum) && !RARELY(passesExchange(dice))) {
            first = putsLeftBrickFirst(dice) ? strand->walkerLeft : first;
            if (RARELY(isFree(plan, space, host + sum - first))) first = sum - first;
            before->right = after->left = (Span)sum;
            hints[sum & plan->hintMask] = (Position)start;
            start = host;
            before = slotAt(plan, space, start);
            after = slotAt(plan, space, start + sum);
            strand->flipsInARow = 0;
        }
    }
    before->right = (Span)first;
    after->left = (Span)(sum - first);
    hints[first & plan->hintMask] = (Position)start;
    hints[(sum - first) & plan->hintMask] = (Position)(start + first);
    setWalker(strand, jointOf(first, sum - first, rowIdAt(plan, row, start + first)), start + first);
}

// The walker takes its slot, unless that is fixed. The former owner, or NoRow, walks on.
SHARED_FUNCTION void settle(const Plan* plan, const Workspace* space, Strand* strand) {
    const U32 slot = slotOf(plan, strand->walkerPosition);
    const Joint sitter = space->joints[slot];
    if (RARELY(sitter.row >= Fixed)) return;
    space->joints[slot] = walkerOf(strand);
    setWalker(strand, sitter, (sitter.row & plan->symmetric) != 0 ? plan->extent - slot : slot);
}

// Either of the two clashing joints may go, since one of them can be stuck.
SHARED_FUNCTION void beginTurn(const Plan* plan, const Workspace* space, Strand* strand) {
    strand->turnLeft = plan->middleSlots / strand->homeless + ShortestTurn;
    strand->flipsInARow = 0;
    const Homeless next = space->waiting[strand->nextWaiting++ & plan->waitingMask];
    setWalker(strand, next.joint, next.position);
    if (ownerGoesFirst(nextRandom(&strand->random)) && !isFree(plan, space, next.position)) settle(plan, space, strand);
}

SHARED_FUNCTION void endTurn(const Plan* plan, const Workspace* space, Strand* strand) {
    addWaiting(plan, space, strand, walkerOf(strand), strand->walkerPosition);
    strand->walkerRow = NoRow;
}

// A neighbour of a stuck walker leaves its slot and walks, which gives that walker a new brick. This alone can add a
// clash.
SHARED_FUNCTION void shakeLoose(const Plan* plan, const Workspace* space, Strand* strand) {
    const U32 position = shakesLeftNeighbour(nextRandom(&strand->random))
                             ? strand->walkerPosition - strand->walkerLeft
                             : strand->walkerPosition + strand->walkerRight;
    IN_WORKSPACE Joint* slot = slotAt(plan, space, position);
    strand->flipsInARow = 0;
    if (slot->row != rowIdAt(plan, rowOfId(plan, strand->walkerRow), position) || strand->homeless > plan->waitingMask)
        return;
    endTurn(plan, space, strand);
    setWalker(strand, *slot, position);
    slot->row = NoRow;
    ++strand->homeless;
}

// Homeless joints take turns. It is one flat loop so that the strands of a GPU's workgroup stay in step.
// Returns the steps taken.
SHARED_FUNCTION U32 walk(const Plan* plan, const Workspace* space, Strand* strand, U32 steps) {
    const U64 budgetLeft = (U64)(strand->relays + 1) * plan->patience * plan->middleSlots - strand->walked;
    const U32 limit = budgetLeft < steps ? (U32)budgetLeft : steps;
    U32 taken = 0;
    for (; taken < limit && strand->homeless != 0; ++taken) {
        if (strand->walkerRow == NoRow) beginTurn(plan, space, strand);
        const U32 dice = nextRandom(&strand->random);
        if (!RARELY(staysPut(dice))) moveWalker(plan, space, strand, dice);
        strand->landing = strand->walkerPosition;
        settle(plan, space, strand);
        if (strand->walkerRow == NoRow)
            --strand->homeless;
        else if (--strand->turnLeft == 0)
            endTurn(plan, space, strand);
        else if (++strand->flipsInARow == plan->stuckAfterFlips)
            shakeLoose(plan, space, strand);
    }
    strand->walked += taken;
    if (taken == budgetLeft && strand->homeless != 0) strand->phase = Dead;
    return taken;
}

SHARED_END

#endif
