#include "core/wall/partial_wall.h"

#include <algorithm>
#include <iterator>

namespace bricklayer {

std::vector<Pin> PartialWall::allBricks() const {
    std::vector<Pin> bricks = problem.givens->pins();
    bricks.insert(bricks.end(), laid.begin(), laid.end());
    std::ranges::sort(bricks);
    return bricks;
}

std::vector<int> PartialWall::looseLengths(int row) const {
    const std::span<const Pin> pins = problem.givens->pinsOf(row);
    std::vector<Pin> bricks(pins.begin(), pins.end());
    std::ranges::copy_if(laid, std::back_inserter(bricks), [row](const Pin& brick) { return brick.row == row; });
    return lengthsBeside(*problem.givens, bricks);
}

std::vector<Pin> stretchesBetween(std::span<const Pin> bricks, int row, int from, int to) {
    std::vector<Pin> stretches;
    for (const Pin& brick : bricks) {
        if (brick.start > from) stretches.push_back({row, from, brick.start - from});
        from = brick.end();
    }
    if (from < to) stretches.push_back({row, from, to - from});
    return stretches;
}

std::vector<int> lengthsBeside(const Givens& givens, std::span<const Pin> bricks) {
    std::vector<int> used;
    for (const Pin& brick : bricks) used.push_back(brick.length);
    std::ranges::sort(used);
    std::vector<int> left;
    std::ranges::set_difference(givens.lengths(), used, std::back_inserter(left));
    return left;
}

std::vector<Pin> bricksOfRow(WallView wall, int row) {
    std::vector<Pin> bricks;
    for (Position start = wall.shift(row); const Length brick : wall.row(row)) {
        bricks.push_back({row, int(start % wall.width()), wall.lengthOf(brick)});
        start += bricks.back().length;
    }
    return bricks;
}

PartialWall partialWallOf(const Wall& wall) {
    Problem problem = shapeOf(wall.view());
    if (hasPins(wall.givens.get())) return {problem};
    std::vector<Pin> pins;
    for (int row = 0; row < problem.height; ++row)
        std::ranges::copy(bricksOfRow(wall.view(), row), std::back_inserter(pins));
    problem.givens = withPins(wall, std::move(pins)).givens;
    return {problem, /*hasHeight=*/false};
}

Wall withPins(const Wall& wall, std::vector<Pin> pins) {
    Wall pinned = Wall::copyOf(wall.view());
    pinned.givens = unlessPlain((wall.givens ? wall.givens : Givens::ofOrder(wall.order))->withPins(std::move(pins)));
    return pinned;
}

}  // namespace bricklayer
