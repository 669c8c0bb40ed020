#include "core/count/brick_sets.h"

#include <bit>

#include "core/wall/wall.h"

namespace bricklayer {

BrickSets::BrickSets(int order)
    : order_(order),
      classes_(order + 1, std::vector<Class>(widthOf(order) + 1)),
      placeInClass_(std::size_t{1} << order) {
    const std::uint32_t all = (1U << order) - 1;
    for (std::uint32_t set = 0; set <= all; ++set) {
        int sum = 0;
        for (std::uint32_t left = set; left != 0; left &= left - 1) sum += std::countr_zero(left) + 1;
        Class& home = classes_[std::popcount(set)][sum];
        placeInClass_[set] = std::uint32_t(home.members.size());
        home.members.push_back(set);
        home.lacking |= all ^ set;
    }
}

const std::vector<BrickSets::Step>& BrickSets::steps(int count, int sum, int brick) {
    Class& home = classes_[count][sum];
    home.stepsByBrick.resize(order_ + 1);
    std::vector<Step>& steps = home.stepsByBrick[brick];
    if (steps.empty()) {
        const std::uint32_t bit = 1U << (brick - 1);
        for (const std::uint32_t set : home.members)
            if ((set & bit) == 0) steps.push_back({placeInClass_[set], placeInClass_[set | bit]});
    }
    return steps;
}

}  // namespace bricklayer
