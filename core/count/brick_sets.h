#pragma once

#include <cstdint>
#include <vector>

namespace bricklayer {

using BrickSet = std::uint32_t;  // Bit k - 1 stands for the brick k.

int sumOf(BrickSet set);

// Some of the subsets of the bricks 1..n, in classes by how many bricks they have and by their total length.
class BrickSets {
public:
    // Adding one brick takes member `from` of a class to member `to` of the next.
    struct Step {
        std::uint32_t from;
        std::uint32_t to;
    };

    static BrickSets all(int order);
    static BrickSets subsetsOf(int order, const std::vector<BrickSet>& family);
    static BrickSets supersetsOf(int order, const std::vector<BrickSet>& family);

    const std::vector<BrickSet>& members(int count, int sum) const { return classOf(count, sum).members; }
    BrickSet lacking(int count, int sum) const { return classOf(count, sum).lacking; }  // What some member lacks.

    // Those that end among `next`.
    std::vector<Step> steps(int count, int sum, int brick, const BrickSets& next) const;

private:
    struct Class {
        std::vector<BrickSet> members;
        BrickSet lacking = 0;
    };

    static constexpr std::uint32_t absent = ~0U;

    BrickSets(int order, const std::vector<bool>& isMember);

    const Class& classOf(int count, int sum) const { return classes_[count * sums_ + sum]; }

    int sums_;
    std::vector<Class> classes_;
    std::vector<std::uint32_t> placeInClass_;
};

}  // namespace bricklayer
