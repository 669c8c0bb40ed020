#include "core/puzzle/hint.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/exact/impossibility.h"
#include "core/find/highest.h"
#include "core/puzzle/deduction.h"

namespace bricklayer {
namespace {

Problem withFirstMoves(const PartialWall& wall, std::size_t moves) {
    PartialWall earlier = wall;
    earlier.laid.resize(moves);
    earlier.problem.givens = wall.problem.givens->withPins(earlier.allBricks());
    return earlier.problem;
}

std::string whyWrong(const Problem& problem, const Pin& brick) {
    for (const Pin& other : problem.givens->pins())
        for (const int joint : {brick.start, brick.end()})
            if (other.row != brick.row && joint % problem.width() != 0 &&
                (other.start == joint || other.end() == joint))
                return fmt::format("it lines up with row {} at position {}", other.row + 1, joint);
    return deadEndOf(Board(problem, problem.givens->pins())).value_or("no answer has it there");
}

}  // namespace

Hint hintFor(const PartialWall& wall) {
    const Problem now = withFirstMoves(wall, wall.laid.size());
    const Probe outlook = probe(now, 0);
    for (std::size_t moves = 0; outlook.hasProvedNone && moves <= wall.laid.size(); ++moves) {
        const Problem then = withFirstMoves(wall, moves);
        if (!probe(then, 0).hasProvedNone) continue;
        if (moves == 0) return {noSuchWall(then, plainObstacleTo(then)).what()};
        const Pin& brick = wall.laid[moves - 1];
        return {fmt::format("the {} in row {} is wrong: {}", brick.length, brick.row + 1, whyWrong(then, brick)), brick,
                true};
    }
    const Board board(now, now.givens->pins());
    if (board.isFull()) return {"the wall is finished"};
    if (const auto step = nextDeduction(board)) return {step->reason, step->brick};
    for (int row = 0; outlook.wall && row < now.height; ++row)
        for (const Pin& brick : bricksOfRow(outlook.wall->view(), row))
            if (!now.givens->isPinned(row, brick.start))
                return {fmt::format("no step is plainly forced, but an answer has the {} of row {} from {} to {}",
                                    brick.length, row + 1, brick.start, brick.end()),
                        brick};
    return {"no step is plainly forced, and no answer was found"};
}

}  // namespace bricklayer
