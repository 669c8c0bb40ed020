#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "core/formats/input.h"
#include "core/formats/wall_text.h"

namespace bricklayer {

enum class Format { Txt, Csv, Json, Yaml, Nrrd, Png, Svg, Pdf, Tex, Tikz, None };

// One line of the table from which options, dialogs' filters and messages are made.
struct FormatTraits {
    // Data that any number of walls can be added to, as a run needs.
    bool streams() const { return write != nullptr && holdsManyWalls; }

    Format format;
    std::string_view name;  // Also its files' ending.
    std::string_view otherEnding;
    std::string_view title;
    bool holdsManyWalls = false;
    bool isPicture = false;  // The renderer writes those.

    bool (*recognises)(Input&) = nullptr;  // Null for text, which is what all else is read as.
    void (*read)(Input&, const WallReceiver&, StatedHeight) = nullptr;
    void (*write)(WallText&, const WallToWrite&) = nullptr;
    std::string_view opening;  // Before the first wall, and after the last.
    std::string_view closing;
};

std::span<const FormatTraits> allFormats();
inline const FormatTraits& traitsOf(Format format) { return allFormats()[std::size_t(format)]; }

// "txt, csv or json"
std::string formatNames(const std::function<bool(const FormatTraits&)>& isListed);

// These throw the names that exist. A path with no ending, such as a pipe's, means text.
Format formatNamed(std::string_view name);
Format formatOfPath(std::string_view path);

// Throws unless one file of the format holds so many walls.
void requireRoom(Format format, std::uint64_t walls);

}  // namespace bricklayer
