#pragma once

#include <string>
#include <vector>

#include "core/wall/kinds.h"

namespace bricklayer {

// The balanced search has reached height 25, in half a minute on 16 cores. Five more rows take it some
// hundred times as long, so that it would need days at the greatest height allowed here.
constexpr int quickBalancedHeight = 22;
constexpr int reachedBalancedHeight = 25;
constexpr int greatestBalancedHeight = 35;

// Which walls are wanted.
struct Problem {
    int order = 0;
    int height = 0;
    Variant variant;
    GivensPointer givens;  // Null if the bricks are 1..n and none is pinned.

    int width() const { return int(widthOf(order, givens.get())); }  // The searches stay within int.
    std::size_t brickCount() const { return std::size_t(order) * height; }
    int sparePositions() const;

    // The same without the properties that do not show in a wall's shape.
    Problem shape() const { return {order, height, variantOf(variant.corral), givens}; }

    // The two ways in which a variant rules out a height that plain walls can have.
    bool hasUnpairedRow() const {
        return variant.symmetric && height % 2 != 0 && !(givens && givens->allowsPalindromes());
    }
    bool cannotBeBalanced() const { return variant.balanced && sparePositions() != 0; }
    bool isRuledOut() const { return hasUnpairedRow() || cannotBeBalanced(); }

    std::vector<Shift> shifts() const;  // Those that the searches give a corral: 0, 1, 2 and so on.
};

// That of a wall, with only the kind that shows in its shape.
Problem shapeOf(WallView wall);

// These throw the reason. The first leaves the variant's own limits aside.
void requireOrderAndHeight(const Problem& problem, int largest = largestOrder);
void requireSolvable(const Problem& problem);

// The command that makes a wall again.
std::string recipe(int order, int height, const Origin& origin, const Givens* givens = nullptr);

}  // namespace bricklayer
