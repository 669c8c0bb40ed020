#include "core/construct/team.h"

#include <algorithm>

namespace bricklayer {

Team::Team(const TeamTable& table, Position height, std::vector<std::uint64_t>& pattern)
    : period_(2 * (height + table.extra)),
      first_(table.first),
      low_(table.low.at<Position>({height})),
      inPattern_(std::uint32_t(pattern.size() - 1)),
      pattern_(pattern) {
    if (table.skip) skip_ = table.skip->at<Position>({height});
    if (table.after) after_ = table.after->at<Position>({height});
    for (Position a = low_, high = table.high.at<Position>({height}); a <= high; a += 4) {
        if (a == skip_) continue;
        pattern.insert(pattern.end(), {pattern.back() + a, pattern.back() + period_});
        ++periods_;
    }
    head_ = jointsAfter({0, 0}, table.head, height);
    tail_ = jointsAfter({head_.back().start + periods_ * period_, head_.back().slope}, table.tail, height);
}

std::vector<Team::Line> Team::jointsAfter(Line from, const std::vector<Term>& bricks, Position height) const {
    std::vector<Line> joints;
    for (const Term& brick : bricks) {
        const auto inRow = [&](Position j) {
            return brick.at<Position>({.h = height, .j = j, .f = first_ + 4 * j, .l = period_ + 4 - first_ - 4 * j});
        };
        from = joints.emplace_back(Line{from.start + inRow(0), from.slope + inRow(1) - inRow(0)});
    }
    return joints;
}

// How many periods begin with a brick of at most this length.
Position Team::periodsUpTo(Position a) const {
    return a < low_ ? 0 : std::min(periods_, (a - low_) / 4 + 1 - (skip_ && *skip_ <= a ? 1 : 0));
}

void Team::lay(int j, JointSet& joints) const {
    for (const Line& joint : std::span(head_).first(head_.size() - 1)) joints.add({joint.at(j), Part::End});
    const Position base = head_.back().at(j);
    const Position beforeHop = period_ - (first_ + 4 * Position{j});
    const auto plain = std::uint32_t(periodsUpTo(beforeHop - 1));
    const bool hops = periodsUpTo(beforeHop) > plain;
    joints.add({base, Part::End, inPattern_, 2 * plain + (hops ? 1 : 0), Part::Zigzag});
    if (plain < periods_) {
        // From here on the row is one pair ahead in the pattern.
        const std::uint32_t next = 2 * plain + 3;
        joints.add({base - period_ + Position(pattern_[inPattern_ + next] - pattern_[inPattern_]),
                    hops ? Part::Hop : Part::ZigzagAfterHop, inPattern_ + next, std::uint32_t(2 * periods_ + 2 - next),
                    Part::ZigzagAfterHop});
    }
    for (const Line& joint : tail_) joints.add({joint.at(j), Part::End});
}

void Team::suspect(Position position, std::vector<Position>& rows) const {
    const Position offset = position - head_.back().start;
    if (offset >= 0 && offset <= (periods_ + 1) * period_) {
        if (offset % 4 == 0) rows.push_back(offset % period_ / 4);
        // The hop and the skip each move the joint inside a pair on by 4.
        for (Position inside = offset - low_; inside >= offset - low_ - 8 && inside % 4 == 0; inside -= 4)
            rows.push_back(inside % (period_ + 4) / 4);
    }
    for (const auto* const ends : {&head_, &tail_})
        for (const Line& joint : *ends)
            if (joint.slope != 0 && (position - joint.start) % joint.slope == 0)
                rows.push_back((position - joint.start) / joint.slope);
}

}  // namespace bricklayer
