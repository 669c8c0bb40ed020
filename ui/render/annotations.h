#pragma once

#include <map>
#include <vector>

#include "core/wall/kinds.h"

namespace bricklayer {

// How far each brick is drawn from its place, by row and then by index. Rows at rest are left out.
using Displacement = std::map<int, std::vector<float>>;

// What the view adds to a wall.
struct Annotations {
    Variant kind;                      // A symmetric wall shows its axis, and a balanced one its blocks.
    std::vector<Position> plumbLines;  // Through all rows, to show that no other joint lies there.
    Displacement displacement;
    std::optional<Brick> held;  // Drawn over the others of its row.
};

}  // namespace bricklayer
