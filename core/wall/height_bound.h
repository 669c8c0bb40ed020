#pragma once

#include <span>

namespace bricklayer {

// A height that no wall of these lengths, which are sorted, can exceed.
int heightBoundOf(std::span<const int> lengths);

}  // namespace bricklayer
