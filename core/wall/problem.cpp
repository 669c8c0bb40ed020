#include "core/wall/problem.h"

#include <numeric>

#include "core/failure.h"
#include "core/words.h"

namespace bricklayer {

int Problem::sparePositions() const {
    return variant.corral ? width() - height * order : width() - 1 - height * (order - 1);
}

std::vector<Shift> Problem::shifts() const {
    std::vector<Shift> shifts(variant.corral ? height : 0);
    std::iota(shifts.begin(), shifts.end(), 0);
    return shifts;
}

void requireOrderAndHeight(const Problem& problem, int largest) {
    const auto& [order, height, variant] = problem;
    if (order < smallestOrder || order > largest)
        throw badInput("n must be from {} to {}", smallestOrder, grouped(largest));
    if (height < 1) throw badInput("the height must be at least 1");
    const int bound = greatestHeight(order, problem.shape().variant);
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
    const auto& [order, height, variant] = problem;
    if (problem.hasUnpairedRow())
        throw badInput("no symmetric wall has the odd height {}: no row is its own mirror image, so rows come in pairs",
                       height);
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
    if (variant.balanced && variant.corral && height == 3)
        throw badInput("no balanced corral has height 3: none of the arrangements of order 5 works");
}

std::string recipe(int order, int height, const Origin& origin) {
    // In a shard of attempt + 1 parts, the last part starts with that very attempt.
    return fmt::format("bricklayer find {} --height {} {}{}--seed {} --shard {}/{}", order, height, origin.variant,
                       origin.variant.empty() ? "" : " ", origin.seed, origin.attempt, origin.attempt + 1);
}

}  // namespace bricklayer
