#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "core/puzzle/board.h"

namespace bricklayer {

enum class Level { Easy, Medium, Hard };

constexpr std::array<std::string_view, 3> levelNames{"easy", "medium", "hard"};

// A brick that every answer has, and why.
struct Deduction {
    Pin brick;
    Level level = Level::Easy;
    std::string reason;
};

// The easiest forced step, if there is one up to the level.
std::optional<Deduction> nextDeduction(const Board& board, Level hardest = Level::Hard);

// Why the board cannot be finished, if a glance shows it.
std::optional<std::string> deadEndOf(const Board& board);

// The hardest step on the way to the answer, always taking the easiest. Nothing if the steps run out.
std::optional<Level> levelOf(Board board);

}  // namespace bricklayer
