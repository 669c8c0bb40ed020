#include "ui/render/numbers.h"

#include <algorithm>
#include <cmath>

namespace bricklayer {

int digitsOf(std::int64_t value) {
    int digits = 1;
    for (; value >= 10; value /= 10) ++digits;
    return digits;
}

int labelSize(std::int64_t value, double width, double preferred) {
    constexpr int smallestLegible = 8;
    const int size = int(std::min({preferred, 40.0, (width - 2) / (digitsOf(value) * digitWidth)}));
    return size >= smallestLegible ? size : 0;
}

double roundStep(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const int factor : {1, 2, 5})
        if (factor * power >= least) return factor * power;
    return 10 * power;
}

}  // namespace bricklayer
