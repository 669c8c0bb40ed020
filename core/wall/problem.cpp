#include "core/wall/problem.h"

#include <numeric>

#include "core/failure.h"
#include "core/words.h"

namespace bricklayer {

namespace {

void requireGivensFit(const Problem& problem) {
    const Givens& givens = *problem.givens;
    if (problem.height > mostGivenRows)
        throw badInput("a wall with its own lengths has at most {} rows", grouped(mostGivenRows));
    if (givens.pinnedRows() > problem.height)
        throw badInput("row {} has a pin, and the wall is only {} high", givens.pinnedRows(),
                       counted(problem.height, "row"));
    for (const Pin& pin : givens.pins())
        if (pin.end() > givens.width() && !problem.variant.corral)
            throw badInput("row {} has a {} at {}, which runs over its end at {}", pin.row + 1, pin.length, pin.start,
                           givens.width());
}

}  // namespace

int Problem::sparePositions() const {
    return variant.corral ? width() - height * order : width() - 1 - height * (order - 1);
}

std::vector<Shift> Problem::shifts() const {
    std::vector<Shift> shifts(variant.corral ? height : 0);
    std::iota(shifts.begin(), shifts.end(), 0);
    return shifts;
}

Problem shapeOf(WallView wall) {
    return {wall.order, wall.height(), variantOf(wall.isCorral()),
            wall.givens == nullptr ? nullptr : wall.givens->shared_from_this()};
}

void requireOrderAndHeight(const Problem& problem, int largest) {
    const auto& [order, height, variant, givens] = problem;
    if (order < smallestOrder || order > largest)
        throw badInput("n must be from {} to {}", smallestOrder, grouped(largest));
    if (height < 1) throw badInput("the height must be at least 1");
    if (givens) requireGivensFit(problem);
    const int bound = greatestHeight(order, problem.shape().variant, givens.get());
    if (height > bound && hasOwnLengths(givens.get()))
        throw badInput("no {} of these bricks is {} rows high: their joints can reach only enough positions for {}",
                       variant.noun(), height, counted(bound, "row"));
    if (height > bound) {
        const int joints = variant.corral ? order : order - 1;
        throw badInput(
            "no {} of order {} is {} rows high: they would need {} joints, and there are only {} positions. "
            "The greatest height is {}",
            variant.noun(), order, height, grouped(std::uint64_t(height) * joints),
            grouped(widthOf(order) - (variant.corral ? 0 : 1)), greatestHeight(order, variant));
    }
}

void requireSolvable(const Problem& problem) {
    kindFor(JobKind::Find, problem.variant);
    requireOrderAndHeight(problem);
    const auto& [order, height, variant, givens] = problem;
    if (problem.hasUnpairedRow())
        throw badInput("no symmetric wall has the odd height {}: no row is its own mirror image, so rows come in pairs",
                       height);
    if (problem.cannotBeBalanced() && hasOwnLengths(givens.get()))
        throw badInput("no {} of these bricks has height {}: it uses every position, and this leaves {} free",
                       variant.noun(), height, grouped(problem.sparePositions()));
    if (problem.cannotBeBalanced())
        throw badInput(
            "no {} has order {} and height {}: it uses every position, which takes an {} order and the "
            "greatest height",
            variant.noun(), order, height, variant.corral ? "odd" : "even");
    if (variant.balanced && height > greatestBalancedHeight)
        throw badInput(
            "a {} of height {} is far beyond the search's reach: it has found height {}, and is not started above "
            "height {}",
            variant.noun(), height, reachedBalancedHeight, greatestBalancedHeight);
    if (variant.balanced && variant.corral && height == 3 && !hasOwnLengths(givens.get()))
        throw badInput("no balanced corral has height 3: none of the arrangements of order 5 works");
}

std::string recipe(int order, int height, const Origin& origin, const Givens* givens) {
    const std::string bricks = (hasOwnLengths(givens) ? "--bricks " + givens->lengthsInFull() : std::to_string(order)) +
                               (hasPins(givens) ? " --from PINS" : "");
    // In a shard of attempt + 1 parts, the last part starts with that very attempt.
    return fmt::format("bricklayer find {} --height {} {}{}--seed {} --shard {}/{}", bricks, height, origin.variant,
                       origin.variant.empty() ? "" : " ", origin.seed, origin.attempt, origin.attempt + 1);
}

}  // namespace bricklayer
