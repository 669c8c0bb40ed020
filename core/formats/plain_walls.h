#pragma once

#include "core/formats/input.h"
#include "core/ordered_work.h"

namespace bricklayer {

// Reads txt and CSV as Bricklayer writes them, on all cores.
//
// Walls of one order and height whose rows are permutations all have the same number of bytes, so a thread
// can start at any wall. Each is checked to be exactly of that form. The first that is not, and the one before
// it, are left to the typed reader, which therefore alone decides wherever the rule could matter.
class PlainWalls {
public:
    // The input stands at the start of a wall, and does so afterwards.
    void read(Input& input, int order, int height, char separator,
              const std::function<void(const WallSeries&)>& receive);

private:
    std::optional<OrderedWork> pieces_;
};

}  // namespace bricklayer
