#pragma once

#include <cstddef>
#include <optional>

namespace bricklayer {

// Nothing: the size that suits the job. 0: the largest that is safe.
using WorkgroupChoice = std::optional<std::size_t>;

constexpr std::size_t roundUp(std::size_t count, std::size_t multiple) {
    return (count + multiple - 1) / multiple * multiple;
}

}  // namespace bricklayer
