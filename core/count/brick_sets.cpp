#include "core/count/brick_sets.h"

#include <bit>

#include "core/wall/units.h"

namespace bricklayer {
namespace {

// Each set of the family, and all that come of taking bricks away, or of adding some.
std::vector<bool> closureOf(int order, const std::vector<BrickSet>& family, bool adds) {
    std::vector<bool> isMember(std::size_t{1} << order, false);
    for (const BrickSet set : family) isMember[set] = true;
    for (BrickSet brick = 1; brick < isMember.size(); brick *= 2)
        for (BrickSet set = 0; set < isMember.size(); ++set)
            if (isMember[set]) isMember[adds ? set | brick : set & ~brick] = true;
    return isMember;
}

}  // namespace

int sumOf(BrickSet set) {
    int sum = 0;
    for (; set != 0; set &= set - 1) sum += std::countr_zero(set) + 1;
    return sum;
}

BrickSets BrickSets::all(int order) { return {order, std::vector<bool>(std::size_t{1} << order, true)}; }
BrickSets BrickSets::subsetsOf(int order, const std::vector<BrickSet>& family) {
    return {order, closureOf(order, family, false)};
}
BrickSets BrickSets::supersetsOf(int order, const std::vector<BrickSet>& family) {
    return {order, closureOf(order, family, true)};
}

BrickSets::BrickSets(int order, const std::vector<bool>& isMember)
    : sums_(int(widthOf(order)) + 1), classes_(std::size_t(order + 1) * sums_), placeInClass_(isMember.size(), absent) {
    const auto everything = BrickSet(isMember.size() - 1);
    for (BrickSet set = 0; set <= everything; ++set) {
        if (!isMember[set]) continue;
        Class& home = classes_[std::popcount(set) * sums_ + sumOf(set)];
        placeInClass_[set] = std::uint32_t(home.members.size());
        home.members.push_back(set);
        home.lacking |= everything ^ set;
    }
}

std::vector<BrickSets::Step> BrickSets::steps(int count, int sum, int brick, const BrickSets& next) const {
    const BrickSet bit = 1U << (brick - 1);
    std::vector<Step> steps;
    for (const BrickSet set : members(count, sum))
        if ((set & bit) == 0 && next.placeInClass_[set | bit] != absent)
            steps.push_back({placeInClass_[set], next.placeInClass_[set | bit]});
    return steps;
}

}  // namespace bricklayer
