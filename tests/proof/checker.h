#pragma once

#include "core/construct/tables.h"
#include "tests/proof/polynomial.h"

namespace bricklayer::proof {

// One run of the checker covers the heights h, h + this, h + twice this and so on. Then every remainder that the
// construction takes is the same for all of them.
constexpr int heightStep = 48;

struct Joint {
    int row;
    std::int64_t position;
};

// Proves that the table gives a valid wall or corral of the greatest height for each of those heights, or throws a
// Gap. Returns some joints of the lowest, to compare with what the program builds.
std::vector<Joint> prove(const CaseTable& table, bool isCorral, int lowestHeight);

}  // namespace bricklayer::proof
