#include "core/construct/cycle.h"

namespace bricklayer {

Cycle::Cycle(const CycleTable& table, Position height, Position origin, std::vector<std::uint64_t>& pattern)
    : height_(height),
      period_(table.period.at<Position>({height})),
      origin_(origin),
      jointAt_(period_),
      pattern_(pattern) {
    const Symbols<Position> symbols{.h = height, .m = period_ / 2};
    std::vector<std::uint32_t> lengthAt;
    for (Position x = -symbols.m; x < period_ - symbols.m; ++x)
        lengthAt.push_back(std::uint32_t(period_ - 2 * x + table.nudges.at((x > 0 ? 2 : 0) + (x & 1))));
    for (const auto& [x, length] : table.exceptions)
        lengthAt.at(x.at(symbols) + symbols.m) = std::uint32_t(length.at(symbols));

    // Twice round, so that a row's round is one stretch wherever it begins.
    for (Position step = 0, place = 0; step < 2 * period_; ++step) {
        if (step < period_) jointAt_[place] = std::uint32_t(pattern.size() - 1);
        pattern.push_back(pattern.back() + lengthAt[place]);
        place = (place + lengthAt[place]) % period_;
    }
}

JointSet::Run Cycle::roundFrom(Position entry, Part lead) const {
    return {entry, lead, jointFor(entry), std::uint32_t(period_), Part::Cycle};
}

// Threads are numbered by the period in which they begin a round.
int Cycle::threadAt(Position position) const {
    const Position roundStart = position - origin_ - Position(pattern_[jointFor(position)] - pattern_[jointAt_[0]]);
    return int(floorMod(roundStart / period_, height_));
}

}  // namespace bricklayer
