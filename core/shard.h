#pragma once

#include <cstdint>

namespace bricklayer {

// Part `index` of `count`: the items whose number is `index` modulo `count`.
struct Shard {
    std::uint64_t index = 0;
    std::uint64_t count = 1;

    std::uint64_t item(std::uint64_t place) const { return place * count + index; }
    template <class Number>
    Number share(Number total) const {
        return (total + count - 1 - index) / count;
    }
};

}  // namespace bricklayer
