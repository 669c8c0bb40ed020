#pragma once

#include <cstdint>
#include <stop_token>
#include <vector>

#include "core/count/count_part.h"

namespace bricklayer {

// A state is, for each row, the set of bricks laid. States whose rows agree in their last joints and in their numbers
// of bricks form a slab: a dense array with one axis for each row and no keys. Marked rows come first, and then the
// others, newest joint first. There are thousands of times fewer slabs than states.
struct Slabs {
    // One row lays one brick.
    struct Move {
        std::uint32_t fromSize = 0;  // Of its axis.
        std::uint32_t toSize = 0;
        std::vector<BrickSets::Step> steps;
    };

    // The earlier slab is [front][outer][axis][inner], and the later [front][axis][outer][inner].
    struct Shape {
        std::uint32_t move = 0;
        std::uint32_t front = 1;
        std::uint32_t outer = 1;
    };

    struct Edge {
        std::uint32_t earlier = 0;
        std::uint32_t later = 0;
        Shape shape;
    };

    struct Slab {
        std::uint64_t size = 1;
        std::uint8_t position = 0;  // Of its newest joint.
        bool isComplete = false;    // It then has one state.
        std::int32_t filter = -1;   // If it can stand at the cut.
    };

    std::vector<Slab> slabs;  // By position, as are the edges.
    std::vector<Edge> edges;
    std::vector<Move> moves;
    std::vector<std::vector<bool>> filters;  // For each set of the marked rows in a slab, whether it is of the part.
};

// Goes through the positions in turn. It throws if even this takes too much memory, and gives nothing if it is stopped.
Slabs findSlabs(const CountPart& part, const std::stop_token& stop);

}  // namespace bricklayer
