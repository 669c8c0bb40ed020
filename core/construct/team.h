#pragma once

#include "core/construct/joint_set.h"
#include "core/construct/tables.h"

namespace bricklayer {

// Half of the rows, as they are before the cycle is spliced in: a head, the zigzag and a tail.
//
// The team's pattern is a, M - a, a + 4, M - a - 4 and so on. Row j lays it from a start that grows by 4 with j, so
// the joints after its pairs fill one residue modulo 4, and those inside the pairs another. But these slide by 4 in
// each period, so in each period one row hops: it lays a 4 where the pattern has its own f and l, which it lays at its
// ends.
class Team {
public:
    // Adds its bricks to the pattern.
    Team(const TeamTable& table, Position height, std::vector<std::uint64_t>& pattern);

    int size() const { return int(period_ / 4); }
    Position period() const { return period_; }
    std::optional<Position> after() const { return after_; }

    void lay(int j, JointSet& joints) const;

    // Adds values of j, among which is that of any row with a joint at the position. Some may be beyond the team.
    void suspect(Position position, std::vector<Position>& rows) const;

private:
    // A joint that moves evenly from row to row.
    struct Line {
        Position at(Position j) const { return start + slope * j; }

        Position start;
        Position slope;
    };

    std::vector<Line> jointsAfter(Line from, const std::vector<Term>& bricks, Position height) const;
    Position periodsUpTo(Position a) const;

    Position period_;
    Position first_;
    Position low_;
    std::optional<Position> skip_;
    std::optional<Position> after_;
    std::uint32_t inPattern_;
    Position periods_ = -1;  // The last pair of the pattern is there only for the rows that have hopped.
    std::vector<Line> head_;
    std::vector<Line> tail_;
    const std::vector<std::uint64_t>& pattern_;
};

}  // namespace bricklayer
