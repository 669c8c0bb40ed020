#include "core/puzzle/puzzle.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <set>

#include "core/exact/impossibility.h"
#include "core/find/highest.h"
#include "core/find/native_search.h"
#include "kernels/random.h"

namespace bricklayer {
namespace {

bool followsFrom(Board board, const Pin& brick, Level level) {
    while (const auto step = nextDeduction(board, level)) {
        if (step->brick == brick) return true;
        board.lay(step->brick);
    }
    return false;
}

// Takes the bricks out of a wall in a random order, but leaves each that the level's steps could not put back.
std::vector<Pin> cluesOf(const Problem& problem, const Wall& answer, Level level, std::uint64_t& random) {
    std::vector<Pin> clues;
    for (int row = 0; row < problem.height; ++row)
        std::ranges::copy(bricksOfRow(answer.view(), row), std::back_inserter(clues));
    // With more bricks laid there are more steps to choose from, so one is easier to spot.
    const std::size_t fewest = level == Level::Easy ? clues.size() * 45 / 100 : 0;
    for (auto untried = std::uint32_t(clues.size()); untried > 0 && clues.size() > fewest; --untried) {
        const auto place = clues.begin() + kernel::randomBelow(&random, untried);
        const Pin brick = *place;
        clues.erase(place);
        if (!followsFrom(Board(problem, clues), brick, level)) clues.push_back(brick);
    }
    return clues;
}

struct Puzzle {
    PartialWall wall;
    Level level = Level::Easy;
};

Puzzle makePuzzle(int order, Level level, std::uint64_t seed) {
    constexpr int mostTries = 200;
    const Problem problem{order, greatestHeight(order), {}, Givens::ofOrder(order)};
    std::uint64_t random = kernel::scramble(seed);
    Puzzle best;
    for (int tries = 0; !best.wall.problem.givens || (best.level < level && tries < mostTries); ++tries) {
        const Wall answer = findFirstWall({order, problem.height}, kernel::nextRandom(&random));
        const std::vector<Pin> clues = cluesOf(problem, answer, level, random);
        const std::optional<Level> measured = levelOf(Board(problem, clues));
        if (measured && *measured <= level && (!best.wall.problem.givens || *measured > best.level))
            best = {{{order, problem.height, {}, problem.givens->withPins(clues)}}, *measured};
    }
    return best;
}

}  // namespace

PuzzleSet makePuzzles(int order, Level level, std::uint64_t seed, std::size_t count) {
    constexpr int mostRepeats = 20;
    setting::puzzleOrder.parse(std::to_string(order));
    PuzzleSet puzzles{{}, level, level};
    std::set<std::vector<Pin>> made;
    for (int repeats = 0, attempt = 0; puzzles.walls.size() < count; ++attempt) {
        const Puzzle puzzle = makePuzzle(order, puzzles.level, kernel::randomStateOf(seed, attempt));
        if (!made.insert(puzzle.wall.problem.givens->pins()).second && ++repeats < mostRepeats) continue;
        repeats = 0;
        puzzles.level = puzzle.level;
        puzzles.walls.push_back(puzzle.wall);
    }
    return puzzles;
}

std::string PuzzleSet::levelInWords() const {
    const std::string_view name = levelNames.at(std::size_t(level));
    return level == asked ? std::string(name) : fmt::format("{}, since no harder puzzle of this order was found", name);
}

std::optional<Level> levelOf(const PartialWall& wall) {
    const Problem& problem = wall.problem;
    // The steps take for granted that there is an answer.
    return fitsBoard(problem) && !plainObstacleTo(problem) ? levelOf(Board(problem, problem.givens->pins()))
                                                           : std::nullopt;
}

std::optional<Wall> answerTo(const PartialWall& wall) { return probe(wall.problem, 0).wall; }

}  // namespace bricklayer
