// Carries out the construction with the height h as a symbol. docs/construction.md gives the argument.
//
// Near the two ends of a row and of its cycle there are a bounded number of joints, and these are followed one by one,
// as polynomials in h and in the row j. Rows are followed together until a comparison tells them apart. Between those
// stretches lies the bulk, whose bricks and joints are arithmetic progressions. Then two sums must come out: each row's
// lengths to 1..n, and the joints of all rows to every position once.
#include "tests/proof/checker.h"

#include <algorithm>

#include "tests/proof/symbolic_cycle.h"
#include "tests/proof/symbolic_team.h"

namespace bricklayer::proof {
namespace {

constexpr int periodsFollowed = 6;  // At either end of the zigzag, and on either side of the splice.
constexpr int heightsFollowed = 5;  // Into the cycle from either end, in units of h.

// Consecutive joints of a row, in rising order.
using Stretch = std::vector<Polynomial>;

void insertJoint(Stretch& stretch, const Polynomial& position, const RowSpan& rows) {
    auto next = stretch.end();
    while (next != stretch.begin() && !rows.less(next[-1], position)) --next;
    if (next == stretch.end() || rows.less(position, *next)) stretch.insert(next, position);
}

void insertJoints(Stretch& stretch, const std::vector<Polynomial>& positions, const Polynomial& moved,
                  const RowSpan& rows) {
    for (const Polynomial& position : positions) insertJoint(stretch, position + moved, rows);
}

class Checker {
public:
    Checker(const CaseTable& table, bool isCorral, const Polynomial& height)
        : table_(table),
          isCorral_(isCorral),
          height_(height),
          order_(height * 2 - (isCorral ? 1 : 2)),
          teams_{SymbolicTeam(table.teams[0], height), SymbolicTeam(table.teams[1], height)},
          beforeSplice_(height.floorOver(4) - periodsFollowed),
          afterSplice_(height.floorOver(4) + periodsFollowed),
          splice_(teams_[0].size() * 4 * height.floorOver(4) + table.splice.at<Polynomial>({height})),
          cycle_(table.cycle, height, splice_ - table.phase),
          round_(cycle_.period() * height),
          width_((order_ * (order_ + 1)).exactlyOver(2)) {
        require(teams_[0].size() + teams_[1].size() == height, "the teams do not have h rows");
        for (const auto& [row, positions] : table.patches)
            for (const Term& position : positions)
                patch_.emplace_back(
                    position.at<Polynomial>({.h = height, .p = splice_, .e = splice_ + round_, .w = width_}), row);
    }

    std::vector<Joint> run() {
        for (const int team : {0, 1}) {
            teams_.at(team).addBulkJoints(periodsFollowed, beforeSplice_, 0, positions_);
            teams_.at(team).addBulkJoints(afterSplice_, beforeTail(team), movedBySplice(team), positions_);
            followAllRows(team);
        }
        // The cycle's bricks permute the positions, so rows that enter its bulk apart stay apart.
        require(threads_.hasNothingTwice(), "two rows meet in the cycle");
        positions_.addProgression(splice_ + depth(), 1, round_ - depth() * 2);
        const int first = isCorral_ ? 0 : 1;
        require(positions_.isExactly(first, width_ - first), "a position is used twice, or not at all");
        return samples_;
    }

private:
    Polynomial depth() const { return height_ * heightsFollowed; }
    Polynomial beforeTail(int team) const { return teams_.at(team).periods() - periodsFollowed; }
    Polynomial movedBySplice(int team) const {
        return round_ + table_.teams.at(team).after.value_or(0).at<Polynomial>({height_});
    }

    bool isNamed(const RowName& name, int team, const RowSpan& rows) const {
        return name.team == team &&
               rows.equal(rows.row(), name.j.at<Polynomial>({.m = teams_.at(team).size().floorOver(2)}));
    }

    void followAllRows(int team) {
        constexpr int mostSpans = 2000;
        std::vector<RowSpan> waiting{{0, teams_.at(team).size() - 1}};
        for (int spans = 0; !waiting.empty(); ++spans) {
            require(spans < mostSpans, "the rows fall into too many kinds");
            const RowSpan rows = waiting.back();
            waiting.pop_back();
            try {
                followRows(team, rows);
            } catch (const RowSpan::Fork& fork) {
                waiting.insert(waiting.end(), {{rows.first, fork.last}, {fork.last + 1, rows.last}});
            }
        }
    }

    // It changes nothing until the rows can no longer fork.
    void followRows(int team, const RowSpan& rows) {
        Multiset lengths = cycle_.lengths();
        std::vector<Stretch> stretches = stretchesAtSplice(team, rows, lengths);
        addStretchesAtEnds(team, rows, stretches);
        applyPatch(team, rows, stretches);
        teams_.at(team).addBulkLengths(periodsFollowed, beforeSplice_, rows, lengths);
        teams_.at(team).addBulkLengths(afterSplice_, beforeTail(team), rows, lengths);
        for (const Stretch& stretch : stretches)
            for (std::size_t index = 1; index < stretch.size(); ++index)
                lengths.add(stretch[index] - stretch[index - 1]);

        // The first two stretches end in the cycle's bulk, whose joints are counted apart.
        const Polynomial thread = stretches[0].back();
        stretches[0].pop_back();
        stretches[1].erase(stretches[1].begin());
        std::vector<Polynomial> joints;
        for (const Stretch& stretch : stretches)
            for (const Polynomial& joint : stretch)
                if (isCorral_ || (joint != 0 && joint != width_))
                    joints.push_back(isCorral_ && !rows.less(joint, width_) ? joint - width_ : joint);

        // These lengths add up to the width, which also shows that the cycle's add up to `round_`.
        require(lengths.isExactly(1, order_), "a row is no permutation");
        threads_.addInEveryRow(thread, rows);
        for (const Polynomial& joint : joints) {
            positions_.addInEveryRow(joint, rows);
            samples_.push_back({int(rows.first.one + team * teams_[0].size().one), joint.inRow(rows.first).one});
        }
    }

    // Those into the cycle and out of it. The cycle's bricks that lie in them are taken from `lengths`.
    std::vector<Stretch> stretchesAtSplice(int team, const RowSpan& rows, Multiset& lengths) const {
        const Stretch zigzag = teams_.at(team).joints(beforeSplice_, 2 * periodsFollowed, rows);
        const auto broken =
            std::ranges::find_if(zigzag, [&](const Polynomial& joint) { return !rows.less(joint, splice_); });
        require(broken != zigzag.begin() && zigzag.end() - broken > 1, "the splice is out of reach");
        const auto& detour = table_.detour;
        const Polynomial entry =
            detour && isNamed(detour->row, team, rows) ? splice_ + detour->offset.at<Polynomial>({height_}) : *broken;
        require(!rows.less(entry, splice_) && rows.less(entry, splice_ + depth()), "a detour is out of reach");

        Stretch in(zigzag.begin(), broken);
        for (in.push_back(entry); rows.less(in.back(), splice_ + depth());) {
            const Polynomial brick = cycle_.brickAfter(in.back(), rows);
            lengths.add(brick, -1);
            in.push_back(in.back() + brick);
        }
        // After one round, the row is where it entered the period.
        Stretch out{entry + round_};
        while (!rows.less(out.front(), splice_ + round_ - depth())) {
            const Polynomial brick = cycle_.brickBefore(out.front() - round_, rows);
            lengths.add(brick, -1);
            out.insert(out.begin(), out.front() - brick);
        }
        const Polynomial first = out.front();
        insertJoint(out, entry + movedBySplice(team), rows);
        insertJoints(out, {broken + 1, zigzag.end()}, movedBySplice(team), rows);
        require(out.front() == first && out.back() == zigzag.back() + movedBySplice(team),
                "the cycle's exit is out of reach");
        return {in, out};
    }

    // A corral's two ends are one stretch, around the width.
    void addStretchesAtEnds(int team, const RowSpan& rows, std::vector<Stretch>& stretches) const {
        const SymbolicTeam& zigzag = teams_.at(team);
        const Stretch opening = zigzag.joints(0, periodsFollowed, rows);
        const Stretch closing = zigzag.joints(beforeTail(team), periodsFollowed, rows);
        require(zigzag.tail(rows).back() + movedBySplice(team) == width_ + (isCorral_ ? opening.front() : 0),
                "the tail does not close the row");
        Stretch& end = stretches.emplace_back();
        insertJoints(end, closing, movedBySplice(team), rows);
        insertJoints(end, zigzag.tail(rows), movedBySplice(team), rows);
        require(end.front() == closing.front() + movedBySplice(team), "the tail is out of reach");
        if (!isCorral_) {
            std::erase_if(end, [&](const Polynomial& joint) { return !rows.less(joint, width_); });
            end.push_back(width_);
            stretches.push_back({0});
        }
        const Polynomial moved = isCorral_ ? width_ : 0;
        Stretch& start = stretches.back();
        insertJoints(start, zigzag.head(rows), moved, rows);
        insertJoints(start, opening, moved, rows);
        require(start.back() == opening.back() + moved && (isCorral_ || start.front() == 0),
                "the head is out of reach");
    }

    // It may not touch a stretch's ends, where the bulk joins on. A position in another row's bulk would be counted
    // twice.
    void applyPatch(int team, const RowSpan& rows, std::vector<Stretch>& stretches) const {
        for (const auto& entry : patch_) {
            const Polynomial& position = entry.first;
            const auto around = std::ranges::find_if(stretches, [&](const Stretch& stretch) {
                return rows.less(stretch.front(), position) && rows.less(position, stretch.back());
            });
            require(around != stretches.end(), "the patch is out of reach");
            if (isNamed(entry.second, team, rows))
                insertJoint(*around, position, rows);
            else
                std::erase_if(*around, [&](const Polynomial& joint) { return rows.equal(joint, position); });
        }
    }

    const CaseTable& table_;
    bool isCorral_;
    Polynomial height_;
    Polynomial order_;
    std::array<SymbolicTeam, 2> teams_;
    Polynomial beforeSplice_;  // These two are periods of the zigzag.
    Polynomial afterSplice_;
    Polynomial splice_;
    SymbolicCycle cycle_;
    Polynomial round_;
    Polynomial width_;
    std::vector<std::pair<Polynomial, RowName>> patch_;
    Multiset positions_;
    Multiset threads_;  // Each row's first joint in the cycle's bulk.
    std::vector<Joint> samples_;
};

}  // namespace

std::vector<Joint> prove(const CaseTable& table, bool isCorral, int lowestHeight) {
    return Checker(table, isCorral, Polynomial(lowestHeight, heightStep)).run();
}

}  // namespace bricklayer::proof
