#pragma once

#include <optional>
#include <vector>

#include "core/construct/term.h"

namespace bricklayer {

// The constants of the construction, which docs/construction.md explains.

struct TeamTable {
    int extra;               // It has g = (h + extra) / 2 rows, and its zigzag has the period M = 4g.
    int first;               // f = first + 4j, and l = M + 4 - f.
    std::vector<Term> head;  // The bricks before the zigzag. A corral has only its start here.
    Term low;                // The zigzag lays a and M - a, for a = low, low + 4 and so on, below `high`,
    Term high;
    std::optional<Term> skip;   // except for this a, since the cycle needs one of the two.
    std::optional<Term> after;  // The other, if it is left over, follows the cycle.
    std::vector<Term> tail;
};

// A joint at x, from -m to period - m - 1, is followed by the brick period - 2x + nudge.
struct CycleTable {
    struct Exception {
        Term x;
        Term length;
    };

    Term period;
    std::array<int, 4> nudges;  // For x <= 0 even, x <= 0 odd, x > 0 even, x > 0 odd.
    std::vector<Exception> exceptions;
};

struct RowName {
    int team;
    Term j;
};

// The row enters the cycle so far beyond p, instead of at its first joint from p on.
struct Detour {
    RowName row;
    Term offset;
};

// The row has its joints at these positions, and no other row has, whatever the rules say.
struct Patch {
    RowName row;
    std::vector<Term> positions;
};

struct CaseTable {
    std::array<TeamTable, 2> teams;
    Term splice;  // p = M * floor(h / 4) + splice, with the M of team 0.
    int phase;    // The place of p in the cycle's period.
    CycleTable cycle;
    std::optional<Detour> detour;
    std::vector<Patch> patches;
};

// By h modulo 4. They give the wall of order 2h - 2 and the corral of order 2h - 1.
const std::array<CaseTable, 4>& wallTables();
const std::array<CaseTable, 4>& corralTables();

}  // namespace bricklayer
