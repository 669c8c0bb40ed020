#include "tests/proof/multiset.h"

#include <algorithm>
#include <array>
#include <optional>

namespace bricklayer::proof {

void Multiset::addProgression(Polynomial first, std::int64_t step, const Polynomial& count, int times) {
    require(step != 0 && stride % step == 0 && less(0, count), "a progression has a bad step or count");
    if (step < 0) first = first + (count - 1) * step;
    step = std::abs(step);
    for (std::int64_t offset = 0; offset < stride; offset += step) {
        ends_[first + offset] += times;
        ends_[first + count * step + offset] -= times;
    }
}

void Multiset::addInEveryRow(const Polynomial& value, const RowSpan& rows) {
    if (rows.first == rows.last) return add(value);
    addProgression(value.inRow(rows.first), value.j, rows.last - rows.first + 1);
}

bool Multiset::isExactly(const Polynomial& first, const Polynomial& count) const {
    Multiset difference = *this;
    difference.addProgression(first, 1, count, -1);
    return std::ranges::all_of(difference.ends_, [](const auto& end) { return end.second == 0; });
}

// Along each residue modulo 8, the running sum of the ends says how often a value is there.
bool Multiset::hasNothingTwice() const {
    std::array<int, stride> times{};
    std::optional<Polynomial> previous;
    for (const auto& [value, change] : ends_) {
        if (change == 0) continue;
        if ((previous && !less(*previous, value)) || (times.at(value.remainder(stride)) += change) > 1) return false;
        previous = value;
    }
    return true;
}

}  // namespace bricklayer::proof
