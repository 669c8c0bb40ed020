#pragma once

#include <vector>

#include "core/wall/problem.h"
#include "core/wall/wall.h"

namespace bricklayer {

// A wall of which only some bricks have their place: a puzzle, or what `--from` completes.
struct PartialWall {
    Problem problem;        // It always has givens.
    bool hasHeight = true;  // If not, the height is the greatest, and the file left it open.
    std::vector<Pin> laid;  // By a player, beside the pins, and in that order.

    std::vector<Pin> allBricks() const;            // Sorted as pins are.
    std::vector<int> looseLengths(int row) const;  // Sorted.
};

// The stretches of a row that `bricks`, which are its own and sorted, leave open between `from` and `to`.
std::vector<Pin> stretchesBetween(std::span<const Pin> bricks, int row, int from, int to);

// The lengths that are left once `bricks` are laid.
std::vector<int> lengthsBeside(const Givens& givens, std::span<const Pin> bricks);

// Every brick of the row, as a pin would hold it.
std::vector<Pin> bricksOfRow(WallView wall, int row);

// The wall's pins, if it has any. Otherwise its rows, to which more may be added.
PartialWall partialWallOf(const Wall& wall);

// The same wall with these pins in place of its own.
Wall withPins(const Wall& wall, std::vector<Pin> pins);

}  // namespace bricklayer
