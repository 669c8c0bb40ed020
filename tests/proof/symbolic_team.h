#pragma once

#include "core/construct/tables.h"
#include "tests/proof/multiset.h"

namespace bricklayer::proof {

// A team's zigzag, for every h at once. Its periods count from 0.
class SymbolicTeam {
public:
    SymbolicTeam(const TeamTable& table, const Polynomial& height);

    const Polynomial& size() const { return size_; }
    const Polynomial& periods() const { return periods_; }

    std::vector<Polynomial> head(const RowSpan& rows) const { return jointsAfter(0, table_.head, rows.row()); }
    std::vector<Polynomial> tail(const RowSpan& rows) const {
        return jointsAfter(startOf(periods_, rows.row()), table_.tail, rows.row());
    }

    // The joints of some periods, one by one, with those at both ends.
    std::vector<Polynomial> joints(const Polynomial& firstPeriod, int count, const RowSpan& rows) const;

    // The bulk between two periods' starts: one row's bricks, and the whole team's joints but for those starts.
    void addBulkLengths(const Polynomial& from, const Polynomial& to, const RowSpan& rows, Multiset& lengths) const;
    void addBulkJoints(const Polynomial& from, const Polynomial& to, const Polynomial& moved,
                       Multiset& positions) const;

private:
    std::vector<Polynomial> jointsAfter(Polynomial position, const std::vector<Term>& bricks,
                                        const Polynomial& row) const;
    Polynomial startOf(const Polynomial& period, const Polynomial& row) const;
    Polynomial firstBrickOf(const Polynomial& period) const;
    Polynomial brickBeforeHop(const Polynomial& row) const { return period_ - table_.first - row * 4; }

    const TeamTable& table_;
    Polynomial height_;
    Polynomial size_;
    Polynomial period_;
    Polynomial low_;
    Polynomial periods_;
    std::optional<Polynomial> skip_;
};

}  // namespace bricklayer::proof
