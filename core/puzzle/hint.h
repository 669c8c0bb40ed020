#pragma once

#include <optional>
#include <string>

#include "core/wall/partial_wall.h"

namespace bricklayer {

struct Hint {
    std::string text;
    std::optional<Pin> brick;  // To lay or, if it is a mistake, to take back.
    bool isMistake = false;
};

// For a wall that fits the board. The first mistake comes before any step.
Hint hintFor(const PartialWall& wall);

}  // namespace bricklayer
