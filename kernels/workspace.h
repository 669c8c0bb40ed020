// The memory of one strand. Its layout stands only here, for the host and the device alike.
#ifndef BRICKLAYER_WORKSPACE_H
#define BRICKLAYER_WORKSPACE_H

#include "kernels/strand.h"

SHARED_BEGIN

// Each array, with the type and the number of its elements.
#define WORKSPACE_ARRAYS(ARRAY)                                          \
    /* By row: a bit for each length that is neither laid nor booked. */ \
    ARRAY(unused, U64, plan->rows * plan->rowWords)                      \
    ARRAY(lanes, Lane, 2 * plan->rows)                                   \
    /* By side and position: lane + 1, or 0. */                          \
    ARRAY(bookings, U16, 2 * (plan->bookingMask + 1))                    \
    /* By slot. */                                                       \
    ARRAY(joints, Joint, plan->slotCount)                                \
    /* A ring of the homeless joints whose turn it is not. */            \
    ARRAY(waiting, Homeless, plan->waitingMask + 1)                      \
    /* By row and length: where that brick was last seen to start. */    \
    ARRAY(hints, Position, plan->rows * plan->rowHints)

SHARED_STRUCT(Workspace) {
    IN_GLOBAL U16* bricks;  // rows x order: the wall being built. It lies apart, where it is wanted when done.
#define DECLARE_ARRAY(name, Type, count) IN_WORKSPACE Type* name;
    WORKSPACE_ARRAYS(DECLARE_ARRAY)
};

// The bytes of each type. A device's are narrower than the host's, so the host has to be told them.
SHARED_STRUCT(TypeBytes) {
    U32 ofU64;
    U32 ofU16;
    U32 ofLane;
    U32 ofJoint;
    U32 ofHomeless;
    U32 ofPosition;
};

SHARED_FUNCTION TypeBytes ownTypeBytes() {
    const TypeBytes bytes = {sizeof(U64), sizeof(U16), sizeof(Lane), sizeof(Joint), sizeof(Homeless), sizeof(Position)};
    return bytes;
}

SHARED_FUNCTION U64 wordsFor(U32 count, U32 bytesEach) { return ((U64)count * bytesEach + 7) / 8; }

// The size of a workspace, in 64-bit words and without its bricks.
SHARED_FUNCTION U64 workspaceWords(const Plan* plan, TypeBytes bytes) {
    U64 words = 0;
#define ADD_ARRAY(name, Type, count) words += wordsFor(count, bytes.of##Type);
    WORKSPACE_ARRAYS(ADD_ARRAY)
    return words;
}

SHARED_FUNCTION Workspace workspaceAt(const Plan* plan, IN_WORKSPACE U64* words, IN_GLOBAL U16* bricks) {
    Workspace space;
    space.bricks = bricks;
#define PLACE_ARRAY(name, Type, count)      \
    space.name = (IN_WORKSPACE Type*)words; \
    words += wordsFor(count, sizeof(Type));
    WORKSPACE_ARRAYS(PLACE_ARRAY)
    return space;
}

SHARED_END

#endif
