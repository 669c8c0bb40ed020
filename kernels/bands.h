// Checks a wall that is too large to hold, brick by brick, by making marks.
//
// A row is a few pieces, each a stretch of one long pattern of bricks or a single brick. Nothing here knows how they
// were chosen. A row of n bricks is a permutation if they set all n flags of the lengths 1..n. No joints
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

// Flag 0 takes every length that no row may have.
SHARED_FUNCTION void flagLength(IN_GLOBAL U8* flags, U64 length, U32 order) { flags[length <= order ? length : 0] = 1; }

// Flags the lengths of share `share` of `shares` of a row's bricks.
SHARED_FUNCTION void flagLengths(RowOfPieces row, U32 order, U32 share, U32 shares, IN_GLOBAL U8* flags) {
    for (IN_GLOBAL const Piece* next = row.pieces; next != row.end; ++next) {
        const Piece piece = *next;
        IN_GLOBAL const U64* const joints = row.pattern + (piece.count == 0 ? 0 : piece.first);
        if (piece.count == 0 && share == 0) flagLength(flags, piece.first, order);
        for (U64 index = share; index < piece.count; index += shares)
            flagLength(flags, joints[index + 1] - joints[index], order);
    }
}

// Counts a share of the lengths 1..n that are flagged, and clears their flags for the next row.
SHARED_FUNCTION U32 takeFlags(IN_GLOBAL U8* flags, U32 order, U32 share, U32 shares) {
    U32 count = 0;
    for (U64 length = 1 + share; length <= order; length += shares) {
        count += flags[length];
        flags[length] = 0;
    }
    return count;
}

// The last of the joints from `first` to `last` that is at or before the position, which `first` must be.
// The first guess is near if the bricks are about equally long on average.
SHARED_FUNCTION U32 jointAtOrBefore(IN_GLOBAL const U64* pattern, U32 first, U32 last, U64 position) {
    if (position >= pattern[last]) return last;
    U32 joint = first + (U32)((position - pattern[first]) * (last - first) / (pattern[last] - pattern[first]));
    while (pattern[joint] > position) --joint;
    while (pattern[joint + 1] <= position) ++joint;
    return joint;
}

SHARED_FUNCTION void markBit(IN_GLOBAL U32* bits, U32 index, Marks* marks) {
    const U32 bit = 1U << (index & 31);
    if (RARELY((FETCH_OR(bits + (index >> 5), bit) & bit) != 0) && index < marks->flaw) marks->flaw = index;
    ++marks->count;
}

// Marks the right ends of a row's bricks that lie in the `span` positions from `from`. The lengths must have been
// checked, since finding the first joint relies on them.
SHARED_FUNCTION void markEnds(RowOfPieces row, U64 from, U32 span, IN_GLOBAL U32* bits, Marks* marks) {
    U64 position = row.shift;
    for (IN_GLOBAL const Piece* next = row.pieces; next != row.end && position < from + span; ++next) {
        const Piece piece = *next;
        if (piece.count == 0) {
            position += piece.first;
            if (position - from < span) markBit(bits, (U32)(position - from), marks);
            continue;
        }
        const U32 last = piece.first + piece.count;
        const U64 start = position;
        const U64 base = start - row.pattern[piece.first];
        position = base + row.pattern[last];
        if (position < from) continue;
        U64 joint = start < from ? jointAtOrBefore(row.pattern, piece.first, last, from - 1 - base) : piece.first;
        for (const U64 offset = base - from; ++joint <= last && offset + row.pattern[joint] < span;)
            markBit(bits, (U32)(offset + row.pattern[joint]), marks);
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
