#pragma once

#include <cstdint>
#include <optional>

#include "core/puzzle/deduction.h"
#include "core/setting.h"

namespace bricklayer {

namespace setting {
constexpr Setting puzzleOrder{"n", "The order: each row has one brick of each length from 1 to n", 4, 12};
constexpr Setting level{"--level", "The reasoning that it takes: easy, medium (default) or hard"};
}  // namespace setting

struct PuzzleSet {
    std::vector<PartialWall> walls;
    Level asked = Level::Easy;
    Level level = Level::Easy;  // The lowest, as measured. The smallest orders have no harder puzzles.

    std::string levelInWords() const;
};

// Partly laid walls of the greatest height, each with exactly one answer. They differ, as long as the order has enough.
PuzzleSet makePuzzles(int order, Level level, std::uint64_t seed, std::size_t count = 1);

// Of its pins alone. Nothing unless human steps solve it.
std::optional<Level> levelOf(const PartialWall& wall);

// A wall that completes the pins, if one is found.
std::optional<Wall> answerTo(const PartialWall& wall);

}  // namespace bricklayer
