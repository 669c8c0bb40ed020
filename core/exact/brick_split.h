#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace bricklayer {

struct BrickSplit {
    std::vector<std::vector<int>> byStretch;  // Empty if none was found.
    bool isImpossible = false;                // Every way was tried.
};

// Shares a row's loose bricks out among its open stretches, at random and with bounded effort. Their lengths must
// add up to the stretches' widths.
BrickSplit splitBricks(std::vector<int> lengths, std::span<const int> widths, std::uint64_t random);

}  // namespace bricklayer
