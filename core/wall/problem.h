#pragma once

#include <string>
#include <vector>

#include "core/wall/wall.h"

namespace bricklayer {

struct Variant {
    bool corral = false;
    bool symmetric = false;
    bool balanced = false;

    std::string noun() const;     // "balanced corral"
    std::string options() const;  // "--corral --balanced"
    bool operator==(const Variant&) const = default;
};

// The balanced search has reached height 25, in half a minute on 16 cores. Five more rows take it some
// hundred times as long, so that it would need days at the greatest height allowed here.
constexpr int quickBalancedHeight = 22;
constexpr int reachedBalancedHeight = 25;
constexpr int greatestBalancedHeight = 35;

int greatestHeight(int order, Variant variant = {});

// Which walls are wanted.
struct Problem {
    int order = 0;
    int height = 0;
    Variant variant;

    int width() const { return widthOf(order); }
    std::size_t brickCount() const { return std::size_t(order) * height; }
    int sparePositions() const;

    // The two ways in which a variant rules out a height that plain walls can have.
    bool hasUnpairedRow() const { return variant.symmetric && height % 2 != 0; }
    bool cannotBeBalanced() const { return variant.balanced && sparePositions() != 0; }
    bool isRuledOut() const { return hasUnpairedRow() || cannotBeBalanced(); }

    std::vector<Shift> shifts() const;  // Those that the searches give a corral: 0, 1, 2 and so on.
};

// These throw the reason. The first leaves the variant's own limits aside.
void requireOrderAndHeight(const Problem& problem);
void requireSolvable(const Problem& problem);

// The command that makes a wall again.
std::string recipe(WallView wall, const Origin& origin);

}  // namespace bricklayer
