#pragma once

#include <optional>
#include <vector>

#include "core/count/brick_sets.h"
#include "core/shard.h"
#include "core/wall/problem.h"

namespace bricklayer {

constexpr int largestCountedOrder = 20;

// Some of a problem's walls. The parts of a count have no wall in common, so their counts add up.
//
// Cut the wall just after one position, and mark the row whose last joint before the cut is the nearest to it. A part
// is the walls in which that row has laid, by then, one of a family of sets of bricks. Before the cut the marked row
// then holds only subsets of those, and after it only supersets, so the part has few states all along. Where a family
// of one set is still too much, the second nearest row is marked too.
//
// The price is that a marked row is not like the others: away from the cut, a state comes up once for each row that
// could be the marked one. All parts together are three to five times the work of the whole for each mark.
struct CountPart {
    Problem problem;
    int cut = 0;
    std::vector<std::vector<BrickSet>> families;  // One for each mark.
    double share = 1;                             // Of the work, roughly.

    static CountPart whole(const Problem& problem, std::optional<int> cut);

    // Parts that together are this one: as many as asked for, or as there can be. Nothing if it cannot be split.
    std::vector<CountPart> split(std::size_t parts) const;

    // It depends on nothing else, so that machines agree. Nothing if the shard has no walls.
    std::optional<CountPart> shard(Shard shard) const;
};

int positionsSwept(const Problem& problem);  // A symmetric wall is counted from both ends at once.

// The most states at one position, by the normal approximation. It is within a factor of about ten.
double roughPeakStates(const Problem& problem);

}  // namespace bricklayer
