// The checks of bands.h, with the work-items of a launch sharing one set of marks.
#include "kernels/bands.h"

#define WALL_PARAMETERS                                                                         \
    __global const U64 *pattern, __global const Piece *pieces, __global const U32 *firstPieces, \
        __global const U64 *shifts
#define ROW_NUMBERED(row) \
    { pattern, pieces + firstPieces[row], pieces + firstPieces[(row) + 1], shifts[row] }

// In these two, `shares` work-items take each row.
__kernel void flag(WALL_PARAMETERS, __global U8* flags, U32 order, U32 firstRow, U32 rows, U32 shares) {
    const U32 place = get_global_id(0) / shares;
    if (place >= rows) return;
    const RowOfPieces row = ROW_NUMBERED(firstRow + place);
    flagLengths(row, order, get_global_id(0) % shares, shares, flags + place * (order + 1));
}

__kernel void countFlags(__global U8* flags, __global Marks* total, U32 order, U32 rows, U32 shares) {
    const U32 place = get_global_id(0) / shares;
    if (place < rows)
        atomic_add(&total->count, takeFlags(flags + place * (order + 1), order, get_global_id(0) % shares, shares));
}

// One work-item takes each row.
__kernel void joints(WALL_PARAMETERS, __global U32* bits, __global Marks* total, U32 height, U64 ringWidth, U64 from,
                     U32 span) {
    if (get_global_id(0) >= height) return;
    const RowOfPieces row = ROW_NUMBERED(get_global_id(0));
    const Marks marks = markJoints(row, ringWidth, from, span, bits);
    atomic_add(&total->count, marks.count);
    if (marks.flaw != NO_FLAW) atomic_min(&total->flaw, marks.flaw);
}
