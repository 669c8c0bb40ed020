#pragma once

#include <functional>
#include <string>

#include "core/wall/wall.h"

namespace bricklayer {

// Gives the next piece of the input, UTF-8 if it is text, and nothing at the end.
using ByteSource = std::function<std::string()>;

// May keep the wall by moving from it.
using WallReceiver = std::function<void(Wall&)>;

// Limits on what is read. Nothing limits the number of walls.
constexpr std::size_t mostBricksRead = std::size_t{largestOrder} * (largestOrder / 2 + 1);
constexpr std::size_t longestLine = 16 * mebibyte;
constexpr int deepestNesting = 16;

// Reads any data format, or walls as people type them; the content tells which. The walls are not
// verified. Throws, naming the line, at anything unreadable, and if there is no wall at all.
void readWalls(ByteSource source, const WallReceiver& receive);

}  // namespace bricklayer
