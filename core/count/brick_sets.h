#pragma once

#include <cstdint>
#include <vector>

namespace bricklayer {

// The subsets of the bricks 1..n, in classes by how many bricks they have and by their total length.
class BrickSets {
public:
    // Adding one brick takes member `from` of a class to member `to` of the next.
    struct Step {
        std::uint32_t from;
        std::uint32_t to;
    };

    explicit BrickSets(int order);

    std::size_t size(int count, int sum) const { return classOf(count, sum).members.size(); }

    // Bit k - 1 is set if some member lacks brick k.
    std::uint32_t lacking(int count, int sum) const { return classOf(count, sum).lacking; }

    // Made at the first call, which is not thread-safe; the list then stays where it is.
    const std::vector<Step>& steps(int count, int sum, int brick);

private:
    struct Class {
        std::vector<std::uint32_t> members;
        std::uint32_t lacking = 0;
        std::vector<std::vector<Step>> stepsByBrick;
    };

    const Class& classOf(int count, int sum) const { return classes_[count][sum]; }

    int order_;
    std::vector<std::vector<Class>> classes_;
    std::vector<std::uint32_t> placeInClass_;
};

}  // namespace bricklayer
