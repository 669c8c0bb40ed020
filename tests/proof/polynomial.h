#pragma once

#include <cstdint>
#include <stdexcept>

namespace bricklayer::proof {

// A step of the proof does not go through.
struct Gap : std::runtime_error {
    using std::runtime_error::runtime_error;
};

inline void require(bool holds, const char* otherwise) {
    if (!holds) throw Gap(otherwise);
}

// one + s * S + ss * S^2 + j * J, where S stands for every whole number from 0 and J for a row of a team.
struct Polynomial {
    Polynomial(std::int64_t one = 0, std::int64_t s = 0, std::int64_t ss = 0, std::int64_t j = 0)
        : one(one), s(s), ss(ss), j(j) {}

    bool isConstant() const { return s == 0 && ss == 0 && j == 0; }
    Polynomial inRow(const Polynomial& row) const { return Polynomial(one, s, ss) + row * j; }

    // These two throw unless S and J drop out of the remainder.
    std::int64_t remainder(std::int64_t divisor) const {
        require(s % divisor == 0 && ss % divisor == 0 && j % divisor == 0, "a remainder varies");
        return (one % divisor + divisor) % divisor;
    }
    Polynomial floorOver(std::int64_t divisor) const {
        return {(one - remainder(divisor)) / divisor, s / divisor, ss / divisor, j / divisor};
    }
    Polynomial exactlyOver(std::int64_t divisor) const {
        require(remainder(divisor) == 0, "a division is not exact");
        return floorOver(divisor);
    }

    friend Polynomial operator+(const Polynomial& a, const Polynomial& b) {
        return {a.one + b.one, a.s + b.s, a.ss + b.ss, a.j + b.j};
    }
    friend Polynomial operator-(const Polynomial& a, const Polynomial& b) {
        return {a.one - b.one, a.s - b.s, a.ss - b.ss, a.j - b.j};
    }
    friend Polynomial operator*(const Polynomial& a, const Polynomial& b) {
        require(a.isConstant() || b.isConstant() || (a.ss == 0 && b.ss == 0 && a.j == 0 && b.j == 0),
                "a degree is too high");
        return {a.one * b.one, a.one * b.s + a.s * b.one, a.one * b.ss + a.s * b.s + a.ss * b.one,
                a.one * b.j + a.j * b.one};
    }
    bool operator==(const Polynomial&) const = default;  // As formulas.

    std::int64_t one;
    std::int64_t s;
    std::int64_t ss;
    std::int64_t j;
};

// Whether a < b. It throws unless the answer is the same for every S; neither may hold J.
inline bool less(const Polynomial& a, const Polynomial& b) {
    const Polynomial gap = b - a;
    const bool isAlways = gap.one > 0 && gap.s >= 0 && gap.ss >= 0;
    const bool isNever = gap.one <= 0 && gap.s <= 0 && gap.ss <= 0;
    require(gap.j == 0 && (isAlways || isNever), "a comparison depends on h");
    return isAlways;
}

// Rows from `first` to `last` of a team, followed as one.
struct RowSpan {
    // Thrown where the rows differ: those up to `last` go one way, and the rest the other.
    struct Fork {
        Polynomial last;
    };

    Polynomial row() const { return first == last ? first : Polynomial(0, 0, 0, 1); }

    // The difference is linear in J, so what holds at both ends holds between them.
    bool less(const Polynomial& a, const Polynomial& b) const {
        const Polynomial gap = b - a;
        if (gap.j == 0) return proof::less(a, b);
        const bool atFirst = proof::less(0, gap.inRow(first));
        if (atFirst == proof::less(0, gap.inRow(last))) return atFirst;
        throw Fork{gap.j > 0 ? (0 - gap.inRow(0)).floorOver(gap.j) : (gap.inRow(0) - 1).floorOver(-gap.j)};
    }
    bool equal(const Polynomial& a, const Polynomial& b) const { return !less(a, b) && !less(b, a); }

    Polynomial first;
    Polynomial last;
};

}  // namespace bricklayer::proof
