#pragma once

#include "core/wall/wall.h"

namespace bricklayer {

// Bit x is set for a joint at position x. Two rows fit when their masks share no bit.
using RowMask = std::uint64_t;

// The width of order 10 is 55; that of order 11 would not fit a mask.
constexpr int largestEnumeratedOrder = 10;

// All n! rows in lexicographic order. A chunk is the rows with one first brick; a bundle is a few that begin alike.
struct RowTable {
    explicit RowTable(int order);

    std::uint32_t chunkBundles() const { return chunkRows / bundleRows; }
    int firstBrickOf(std::uint32_t row) const { return int(row / chunkRows) + 1; }

    std::uint32_t chunkRows = 1;
    std::uint32_t bundleRows;
    BulkVector<RowMask> masks;
    std::vector<RowMask> prefixes;  // For each bundle, the joints that all of its rows have.
};

void bricksOfMask(RowMask mask, std::span<Length> bricks);

}  // namespace bricklayer
