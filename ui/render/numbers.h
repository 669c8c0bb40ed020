#pragma once

#include <cstdint>

namespace bricklayer {

// No font in use has wider digits, as a share of its size.
constexpr double digitWidth = 0.64;

int digitsOf(std::int64_t value);

// The largest font, up to `preferred`, in which the number fits the width; 0 if none is legible.
int labelSize(std::int64_t value, double width, double preferred);

// The least of 1, 2 or 5 times a power of ten that is not below `least`.
double roundStep(double least);

}  // namespace bricklayer
