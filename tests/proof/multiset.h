#pragma once

#include <map>
#include <tuple>

#include "tests/proof/polynomial.h"

namespace bricklayer::proof {

// A sum of arithmetic progressions, kept as its generating function times 1 - z^8. That leaves only the ends of each
// progression, so two sums are equal for every S and J if their ends cancel as formulas.
class Multiset {
public:
    // `times` is 1, or -1 to take away.
    void add(const Polynomial& value, int times = 1) { addProgression(value, stride, 1, times); }
    void addProgression(Polynomial first, std::int64_t step, const Polynomial& count, int times = 1);
    void addInEveryRow(const Polynomial& value, const RowSpan& rows);

    bool isExactly(const Polynomial& first, const Polynomial& count) const;  // So many consecutive values, once each.
    bool hasNothingTwice() const;

private:
    static constexpr std::int64_t stride = 8;

    struct ByGrowth {
        bool operator()(const Polynomial& a, const Polynomial& b) const {
            return std::tie(a.ss, a.s, a.one, a.j) < std::tie(b.ss, b.s, b.one, b.j);
        }
    };

    std::map<Polynomial, int, ByGrowth> ends_;
};

}  // namespace bricklayer::proof
