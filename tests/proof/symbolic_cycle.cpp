#include "tests/proof/symbolic_cycle.h"

#include <algorithm>

namespace bricklayer::proof {
namespace {

constexpr int largestNudge = 6;
constexpr int reachOfExceptions = 6;  // From x = 0 and from the ends of the period.

}  // namespace

SymbolicCycle::SymbolicCycle(const CycleTable& table, const Polynomial& height, const Polynomial& origin)
    : nudges_(table.nudges),
      period_(table.period.at<Polynomial>({height})),
      half_(period_.floorOver(2)),
      middle_(origin + half_) {
    require(std::ranges::all_of(nudges_, [](int nudge) { return nudge % 2 != 0 && std::abs(nudge) <= largestNudge; }),
            "a nudge is even or large");
    const Polynomial last = period_ - half_ - 1;
    for (const int parity : {0, 1}) {
        lengths_.addProgression(usualBrickAt(-parity), 4, (half_ - parity).floorOver(2) + 1);
        lengths_.addProgression(usualBrickAt(1 + parity), -4, (last - 1 - parity).floorOver(2) + 1);
    }
    const Symbols<Polynomial> symbols{.h = height, .m = half_};
    for (const auto& exception : table.exceptions) {
        const Polynomial x = exception.x.at(symbols);
        require(
            reduced(x) == x && !isInTheOpen(x, reachOfExceptions) &&
                std::ranges::none_of(exceptions_, [&](const auto& other) { return RowSpan().equal(other.first, x); }),
            "an exception is out of place");
        lengths_.add(usualBrickAt(x), -1);
        lengths_.add(exceptions_.emplace_back(x, exception.length.at(symbols)).second);
    }
    requireSingleRound();
}

Polynomial SymbolicCycle::reduced(Polynomial x, const RowSpan& rows) const {
    constexpr int mostPeriods = 30;
    for (int periods = 0; periods < mostPeriods; ++periods) {
        if (rows.less(x, 0 - half_))
            x = x + period_;
        else if (!rows.less(x, period_ - half_))
            x = x - period_;
        else
            return x;
    }
    throw Gap("a position is far from the cycle's origin");
}

Polynomial SymbolicCycle::usualBrickAt(const Polynomial& x, const RowSpan& rows) const {
    return period_ - x * 2 + nudges_.at((rows.less(0, x) ? 2 : 0) + x.remainder(2));
}

Polynomial SymbolicCycle::brickAt(const Polynomial& x, const RowSpan& rows) const {
    for (const auto& [place, length] : exceptions_)
        if (rows.equal(x, place)) return length;
    return usualBrickAt(x, rows);
}

Polynomial SymbolicCycle::brickAfter(const Polynomial& position, const RowSpan& rows) const {
    const Polynomial length = brickAt(reduced(position - middle_, rows), rows);
    require(rows.less(0, length), "a brick of the cycle has no length");
    return length;
}

// A usual brick leads from x to nudge - x, so there are few candidates.
Polynomial SymbolicCycle::brickBefore(const Polynomial& position, const RowSpan& rows) const {
    std::vector<Polynomial> starts;
    for (const int nudge : nudges_) starts.push_back(reduced(nudge - (position - middle_), rows));
    for (const auto& exception : exceptions_) starts.push_back(exception.first);
    for (const Polynomial& x : starts)
        if (const Polynomial length = brickAt(x, rows); rows.equal(reduced(position - middle_ - length, rows), x))
            return brickAfter(position - length, rows);
    throw Gap("no brick of the cycle ends at a position");
}

bool SymbolicCycle::isInTheOpen(const Polynomial& x, int margin) const {
    const Polynomial size = less(x, 0) ? 0 - x : x;
    return less(margin, size) && less(size, half_ - margin);
}

// Follows the round from x = 0 until it is back. In the open, two steps lead to x + d on the same side and with the
// same parity, and so do the next two: all of those are taken at once.
void SymbolicCycle::requireSingleRound() const {
    constexpr int margin = reachOfExceptions + 2 * largestNudge;
    constexpr int mostLeaps = 1000;
    const auto next = [this](const Polynomial& x) { return reduced(x + brickAt(x)); };
    Polynomial x = next(0);
    Polynomial steps = 1;
    for (int leaps = 0; !RowSpan().equal(x, 0); ++leaps) {
        require(leaps < mostLeaps, "the cycle does not close");
        if (!isInTheOpen(x, margin)) {
            x = next(x);
            steps = steps + 1;
            continue;
        }
        const Polynomial drift = next(next(x)) - x;
        require(drift.isConstant() && drift.one != 0, "the cycle has a short round");
        const Polynomial size = less(x, 0) ? 0 - x : x;
        const bool goesOutwards = (drift.one > 0) == less(0, x);
        const Polynomial pairs =
            (goesOutwards ? half_ - margin - 1 - size : size - margin - 1).floorOver(std::abs(drift.one)) + 1;
        x = x + pairs * drift;
        steps = steps + pairs * 2;
    }
    require(steps == period_, "the cycle has more than one round");
}

}  // namespace bricklayer::proof
