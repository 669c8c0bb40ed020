#pragma once

#include <cstdint>

namespace bricklayer {

using Length = std::uint16_t;
using Shift = std::uint32_t;
using Position = std::int64_t;

constexpr int smallestOrder = 2;
constexpr int largestOrder = 20'000;  // Of a wall in memory.
constexpr int largestConstructedOrder = 1'000'000;

constexpr Position widthOf(int order) { return Position{order} * (order + 1) / 2; }

}  // namespace bricklayer
