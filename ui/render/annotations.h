#pragma once

#include <vector>

#include "core/wall/kinds.h"

namespace bricklayer {

// What the view adds to a wall.
struct Annotations {
    std::vector<Position> plumbLines;  // Through all rows, to show that no other joint lies there.
};

}  // namespace bricklayer
