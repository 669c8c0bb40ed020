// Checks a wall that is too large to hold, brick by brick, by setting bits.
//
// A row is a few pieces, each a stretch of one long pattern of bricks or a single brick. Nothing here knows how they
// were chosen. A row of n bricks is a permutation if each sets a new bit among those for the lengths 1..n. No joints
// line up if each sets a new bit among those for the positions. Only a band of positions has bits at a time, and
// bands share nothing, so they can be checked in any order and at once.
#ifndef BRICKLAYER_BANDS_H
#define BRICKLAYER_BANDS_H

#include "kernels/portable.h"

SHARED_BEGIN

// The `count` bricks that follow joint `first` of the pattern. With a count of 0, one brick of the length `first`.
SHARED_STRUCT(Piece) {
    U32 first;
    U32 count;
};

SHARED_STRUCT(RowOfPieces) {
    IN_GLOBAL const U64* pattern;  // The positions of its joints.
    IN_GLOBAL const Piece* pieces;
    IN_GLOBAL const Piece* end;
    U64 shift;
};

#define NO_FLAW 0xffffffffU

SHARED_STRUCT(Marks) {
    U32 count;
    U32 flaw;  // The least bit that was set twice, or NO_FLAW.
};

SHARED_FUNCTION void markBit(IN_GLOBAL U32* bits, U32 index, Marks* marks) {
    const U32 bit = 1U << (index & 31);
    if ((FETCH_OR(bits + (index >> 5), bit) & bit) != 0 && index < marks->flaw) marks->flaw = index;
    ++marks->count;
}

// Bit 0 stands for any length that no row may have, and is a flaw at once.
SHARED_FUNCTION void markLength(IN_GLOBAL U32* bits, U64 length, U32 order, Marks* marks) {
    if (length - 1 < order)
        markBit(bits, (U32)length, marks);
    else
        marks->flaw = 0;
}

// Marks share `share` of `shares` of a row's bricks, in bits that are the row's own.
SHARED_FUNCTION Marks markLengths(RowOfPieces row, U32 order, U32 share, U32 shares, IN_GLOBAL U32* bits) {
    Marks marks = {0, NO_FLAW};
    for (IN_GLOBAL const Piece* next = row.pieces; next != row.end; ++next) {
        const Piece piece = *next;
        IN_GLOBAL const U64* const joints = row.pattern + (piece.count == 0 ? 0 : piece.first);
        if (piece.count == 0 && share == 0) markLength(bits, piece.first, order, &marks);
        for (U64 index = share; index < piece.count; index += shares)
            markLength(bits, joints[index + 1] - joints[index], order, &marks);
    }
    return marks;
}

// Marks the right ends of a row's bricks that lie in the `span` positions from `from`. The lengths must have been
// checked, since the bisection relies on them.
SHARED_FUNCTION void markEnds(RowOfPieces row, U64 from, U32 span, IN_GLOBAL U32* bits, Marks* marks) {
    U64 position = row.shift;
    for (IN_GLOBAL const Piece* next = row.pieces; next != row.end && position < from + span; ++next) {
        const Piece piece = *next;
        if (piece.count == 0) {
            position += piece.first;
            if (position - from < span) markBit(bits, (U32)(position - from), marks);
            continue;
        }
        IN_GLOBAL const U64* joint = row.pattern + piece.first;
        IN_GLOBAL const U64* const last = joint + piece.count;
        const U64 base = position - *joint;
        position = base + *last;
        if (position < from) continue;
        for (U32 left = piece.count; left > 1; left -= left / 2) joint += base + joint[left / 2] < from ? left / 2 : 0;
        for (++joint; joint <= last && base + *joint - from < span; ++joint)
            markBit(bits, (U32)(base + *joint - from), marks);
    }
}

// A wall's last brick ends beyond every band. A corral's row goes on past the width, as far as its shift.
SHARED_FUNCTION Marks markJoints(RowOfPieces row, U64 ringWidth, U64 from, U32 span, IN_GLOBAL U32* bits) {
    Marks marks = {0, NO_FLAW};
    markEnds(row, from, span, bits, &marks);
    if (ringWidth != 0 && from <= row.shift) markEnds(row, from + ringWidth, span, bits, &marks);
    return marks;
}

SHARED_END

#endif
