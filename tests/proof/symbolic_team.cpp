#include "tests/proof/symbolic_team.h"

namespace bricklayer::proof {

SymbolicTeam::SymbolicTeam(const TeamTable& table, const Polynomial& height)
    : table_(table),
      height_(height),
      size_((height + table.extra).exactlyOver(2)),
      period_(size_ * 4),
      low_(table.low.at<Polynomial>({height})),
      periods_((table.high.at<Polynomial>({height}) - low_).exactlyOver(4)) {
    require(startOf(0, 1) - startOf(0, 0) == 4, "the rows do not start 4 apart");
    require((brickBeforeHop(0) - low_).remainder(4) == 0, "no row hops");
    if (!table.skip) return;
    const Polynomial skipped = (skip_.emplace(table.skip->at<Polynomial>({height})) - low_).exactlyOver(4);
    require(less(0, skipped) && less(skipped, periods_), "the skip is beyond the zigzag");
    periods_ = periods_ - 1;
}

std::vector<Polynomial> SymbolicTeam::jointsAfter(Polynomial position, const std::vector<Term>& bricks,
                                                  const Polynomial& row) const {
    const Polynomial f = row * 4 + table_.first;
    std::vector<Polynomial> joints;
    joints.reserve(bricks.size());
    for (const Term& brick : bricks)
        position = joints.emplace_back(position +
                                       brick.at<Polynomial>({.h = height_, .j = row, .f = f, .l = period_ + 4 - f}));
    return joints;
}

Polynomial SymbolicTeam::startOf(const Polynomial& period, const Polynomial& row) const {
    return jointsAfter(0, table_.head, row).back() + period * period_;
}

Polynomial SymbolicTeam::firstBrickOf(const Polynomial& period) const {
    const Polynomial a = low_ + period * 4;
    return skip_ && !less(a, *skip_) ? a + 4 : a;
}

std::vector<Polynomial> SymbolicTeam::joints(const Polynomial& firstPeriod, int count, const RowSpan& rows) const {
    Polynomial start = startOf(firstPeriod, rows.row());
    std::vector<Polynomial> joints{start};
    for (int index = 0; index < count; ++index) {
        const Polynomial a = firstBrickOf(firstPeriod + index);
        if (!rows.less(brickBeforeHop(rows.row()), a)) joints.push_back(start + a);
        if (!rows.less(a, brickBeforeHop(rows.row()))) joints.push_back(start + firstBrickOf(firstPeriod + index + 1));
        start = joints.emplace_back(start + period_);
    }
    return joints;
}

// Before its hop a row lays a and M - a in the period of a, and after it the pair of the next period. A row that hops
// in the bulk has both sets of pairs, with a 4 in place of two bricks.
void SymbolicTeam::addBulkLengths(const Polynomial& from, const Polynomial& to, const RowSpan& rows,
                                  Multiset& lengths) const {
    const Polynomial beforeHop = brickBeforeHop(rows.row());
    const bool hasHopped = rows.less(beforeHop, firstBrickOf(from));
    const bool hops = !hasHopped && rows.less(beforeHop, firstBrickOf(to));
    const Polynomial first = firstBrickOf(from) + (hasHopped ? 4 : 0);
    lengths.addProgression(first, 4, to - from + (hops ? 1 : 0));
    lengths.addProgression(period_ - first, -4, to - from + (hops ? 1 : 0));
    if (!hops) return;
    lengths.add(beforeHop + 4, -1);
    lengths.add(period_ - beforeHop, -1);
    lengths.add(4);
}

// The g starts of a period are 4 apart, and so is the first of the next. Inside a period, the rows up to the one that
// hops have a joint a beyond their start, and those from it on a + 4: g + 1 joints, again 4 apart from period to
// period.
void SymbolicTeam::addBulkJoints(const Polynomial& from, const Polynomial& to, const Polynomial& moved,
                                 Multiset& positions) const {
    require(firstBrickOf(to) - firstBrickOf(from) == (to - from) * 4, "the skip is in the bulk");
    require(!less(firstBrickOf(from), brickBeforeHop(size_ - 1)) && !less(brickBeforeHop(0), firstBrickOf(to - 1)),
            "a period of the bulk has no hop");
    positions.addProgression(startOf(from + 1, 0) + moved, 4, size_ * (to - from - 1));
    positions.addProgression(startOf(from, 0) + moved + firstBrickOf(from), 4, (size_ + 1) * (to - from));
}

}  // namespace bricklayer::proof
