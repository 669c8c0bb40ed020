#pragma once

#include "core/formats/format.h"
#include "core/formats/wall_text.h"
#include "core/wall/partial_wall.h"

// One wall in each data format.
namespace bricklayer {

constexpr std::string_view jsonOpening = "{\"walls\": [";
constexpr std::string_view jsonClosing = "\n]}\n";

void writeTxt(WallText& text, const WallToWrite& wall);
void writeCsv(WallText& text, const WallToWrite& wall);
void writeJson(WallText& text, const WallToWrite& wall);
void writeYaml(WallText& text, const WallToWrite& wall);
void writeNrrd(WallText& text, const WallToWrite& wall);

// A whole file. Only JSON tells the bricks that a player has laid from the pins.
std::string partialWallsAsText(std::span<const PartialWall> walls, Format format);

// Where the last whole wall ends in a run's output that may have been cut off, and what would close it.
struct WholePart {
    std::size_t size = 0;
    std::string_view ending;
};
WholePart wholePartOf(std::string_view output);

}  // namespace bricklayer
