#pragma once

#include <array>
#include <cstddef>

namespace bricklayer {

// What the symbols of the tables stand for. The proof puts polynomials here.
template <class Number>
struct Symbols {
    Number h{};  // The height.
    Number m{};  // Half of a team's rows, or of the cycle's period, rounded down.
    Number j{};  // A row's place in its team,
    Number f{};  // its first brick
    Number l{};  // and its last.
    Number p{};  // Where the cycle begins,
    Number e{};  // where it ends,
    Number w{};  // and the width.
};

// A constant plus whole multiples of the symbols, such as 2 * h - 5.
struct Term {
    constexpr Term(int constant = 0) : factors{constant} {}

    static constexpr Term symbol(std::size_t place) {
        Term term;
        term.factors.at(place) = 1;
        return term;
    }

    template <class Number>
    Number at(const Symbols<Number>& symbols) const {
        const auto& [h, m, j, f, l, p, e, w] = symbols;
        return Number(factors[0]) + h * factors[1] + m * factors[2] + j * factors[3] + f * factors[4] + l * factors[5] +
               p * factors[6] + e * factors[7] + w * factors[8];
    }

    friend constexpr Term operator+(Term sum, const Term& other) {
        for (std::size_t place = 0; place < sum.factors.size(); ++place) sum.factors[place] += other.factors[place];
        return sum;
    }
    friend constexpr Term operator*(int times, Term term) {
        for (int& factor : term.factors) factor *= times;
        return term;
    }
    friend constexpr Term operator-(const Term& term) { return -1 * term; }
    friend constexpr Term operator-(const Term& left, const Term& right) { return left + -right; }

    std::array<int, 9> factors;  // The constant, and then in the order of `Symbols`.
};

namespace symbols {
constexpr Term h = Term::symbol(1);
constexpr Term m = Term::symbol(2);
constexpr Term j = Term::symbol(3);
constexpr Term f = Term::symbol(4);
constexpr Term l = Term::symbol(5);
constexpr Term p = Term::symbol(6);
constexpr Term e = Term::symbol(7);
constexpr Term w = Term::symbol(8);
}  // namespace symbols

}  // namespace bricklayer
