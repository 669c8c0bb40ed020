#pragma once

#include <map>
#include <set>

#include "core/construct/cycle.h"
#include "core/construct/team.h"

namespace bricklayer {

// The wall of height h and order 2h - 2, or the corral of height h and order 2h - 1, with no search.
//
//     | head | zigzag | cycle | zigzag | tail |
//     0               p       e               w
//
// Two teams of rows lay the odd lengths in a zigzag. At p every row breaks off, goes once round the cycle of even
// lengths, and goes on. That uses every position once, but for a few near 0, p, e and w, which the patch gives their
// owners. docs/construction.md has the whole story. Making one takes time and memory in proportion to h, and a row then
// takes constant time.
class Formula {
public:
    Formula(int height, bool isCorral);
    Formula(const Formula&) = delete;
    Formula& operator=(const Formula&) = delete;

    std::span<const std::uint64_t> pattern() const { return pattern_; }
    PiecedRow piecesOf(int row) const;

    // A few rows, among which is the one with a joint at the position. The likeliest come first.
    std::vector<int> suspectsFor(Position position) const;

private:
    int rowNamed(const RowName& name) const;
    const Team& teamOf(int row) const { return teams_[row < teams_[0].size() ? 0 : 1]; }
    JointSet zigzagOf(int row) const;
    Position entryOf(int row, const JointSet& fromSplice) const;
    JointSet splicedJointsOf(int row) const;

    const CaseTable& table_;
    bool isCorral_;
    Position height_;
    Position width_;
    std::vector<std::uint64_t> pattern_;
    std::array<Team, 2> teams_;
    Position splice_;
    Cycle cycle_;
    std::map<Position, int> patch_;  // The owner of each position.
    std::set<int> patchedRows_;      // A row that loses a joint to the patch also gains one.
    std::vector<int> rowOnThread_;
};

}  // namespace bricklayer
