// The checks of bands.h, with the work-items of a launch sharing one set of bits.
#include "kernels/bands.h"

#define WALL_PARAMETERS                                                                         \
    __global const U64 *pattern, __global const Piece *pieces, __global const U32 *firstPieces, \
        __global const U64 *shifts
#define ROW_NUMBERED(row) \
    { pattern, pieces + firstPieces[row], pieces + firstPieces[(row) + 1], shifts[row] }

static void report(Marks marks, __global Marks* total) {
    if (marks.count != 0) atomic_add(&total->count, marks.count);
    if (marks.flaw != NO_FLAW) atomic_min(&total->flaw, marks.flaw);
}

// `shares` work-items take each row.
__kernel void lengths(WALL_PARAMETERS, __global U32* bits, __global Marks* total, U32 order, U32 wordsPerRow,
                      U32 firstRow, U32 rows, U32 shares) {
    const U32 place = get_global_id(0) / shares;
    if (place >= rows) return;
    const RowOfPieces row = ROW_NUMBERED(firstRow + place);
    report(markLengths(row, order, get_global_id(0) % shares, shares, bits + place * wordsPerRow), total);
}

// One work-item takes each row.
__kernel void joints(WALL_PARAMETERS, __global U32* bits, __global Marks* total, U32 height, U64 ringWidth, U64 from,
                     U32 span) {
    if (get_global_id(0) >= height) return;
    const RowOfPieces row = ROW_NUMBERED(get_global_id(0));
    report(markJoints(row, ringWidth, from, span, bits), total);
}
