// Random numbers that are the same on every device.
#ifndef BRICKLAYER_RANDOM_H
#define BRICKLAYER_RANDOM_H

#include "kernels/portable.h"

SHARED_BEGIN

// The finaliser of SplitMix64 (Steele, Lea and Flood, 2014).
SHARED_FUNCTION U64 scramble(U64 value) {
    value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9UL;
    value = (value ^ value >> 27) * 0x94d049bb133111ebUL;
    return value ^ value >> 31;
}

// Knuth's MMIX generator: the high half is good enough, and it is one multiplication on any device.
SHARED_FUNCTION U32 nextRandom(U64* state) {
    *state = *state * 6364136223846793005UL + 1442695040888963407UL;
    return (U32)(*state >> 32);
}

SHARED_FUNCTION U32 randomBelow(U64* state, U32 bound) { return (U32)((U64)nextRandom(state) * bound >> 32); }

SHARED_FUNCTION U64 randomStateOf(U64 seed, U64 attempt) { return scramble(scramble(seed + 1) + attempt); }

SHARED_END

#endif
