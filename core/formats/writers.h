#pragma once

#include "core/formats/wall_text.h"

// One wall in each data format.
namespace bricklayer {

constexpr std::string_view jsonOpening = "{\"walls\": [";
constexpr std::string_view jsonClosing = "\n]}\n";

void writeTxt(WallText& text, const WallToWrite& wall);
void writeCsv(WallText& text, const WallToWrite& wall);
void writeJson(WallText& text, const WallToWrite& wall);
void writeYaml(WallText& text, const WallToWrite& wall);
void writeNrrd(WallText& text, const WallToWrite& wall);

// Where the last whole wall ends in a run's output that may have been cut off, and what would close it.
struct WholePart {
    std::size_t size = 0;
    std::string_view ending;
};
WholePart wholePartOf(std::string_view output);

}  // namespace bricklayer
