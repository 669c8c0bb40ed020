#pragma once

#include <cstdint>
#include <set>
#include <vector>

#include "core/wall/problem.h"
#include "core/wall/wall.h"

namespace bricklayer::test {

// A wall up to 63 wide, as the set of its rows. A row has a bit for each joint.
using JointWall = std::set<std::uint64_t>;

JointWall jointsOf(WallView wall);

// Every wall of any kind, lengths and pins, from the definitions. It shares no code with the product.
std::set<JointWall> bruteForce(const Problem& problem);

}  // namespace bricklayer::test
