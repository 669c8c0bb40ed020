#include "core/formats/nrrd_reader.h"

#include <algorithm>
#include <array>
#include <map>

#include "core/formats/wall_builder.h"
#include "core/words.h"

namespace bricklayer {
namespace {

using NrrdHeader = std::map<std::string, std::string, std::less<>>;

// Fields are compared in lower case and without spaces, as the format allows both spellings.
constexpr std::array<std::string_view, 5> honouredFields{"type", "dimension", "sizes", "encoding", "endian"};

// These describe the array without changing its values or their order.
constexpr std::string_view descriptiveFields =
    " content number min max oldmin oldmax sampleunits spacings thicknesses axismins axismaxs centers centerings "
    "labels units kinds space spacedimension spaceunits spaceorigin spacedirections measurementframe ";

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

void readNrrdField(std::string_view text, std::size_t line, NrrdHeader& header) {
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos)
        throw badInput("line {}: a NRRD field was expected, or the empty line that ends the header", line);
    std::string name = lowerCase(text.substr(0, colon));
    std::erase(name, ' ');
    const bool isPair = text.substr(colon).starts_with(":=");
    const std::string value = lowerCase(trimmed(text.substr(colon + (isPair ? 2 : 1))));
    if (name == "shifts" || (!isPair && std::ranges::count(honouredFields, name) != 0)) {
        if (!header.emplace(name, value).second)
            throw badInput("line {}: the NRRD field \"{}\" is given twice", line, name);
        return;
    }
    const bool skipsNothing = (name == "lineskip" || name == "byteskip") && value == "0";
    if (!isPair && !skipsNothing && descriptiveFields.find(' ' + name + ' ') == std::string_view::npos)
        throw badInput("line {}: the NRRD field \"{}\" is not read; `unu save -f nrrd -e raw` writes a file without it",
                       line, text.substr(0, std::min<std::size_t>(colon, 40)));
}

NrrdHeader readNrrdHeader(Input& input) {
    constexpr std::size_t mostLines = 1000;
    NrrdHeader header;
    input.nextLine();
    for (auto line = input.nextLine(); line && !trimmed(*line).empty(); line = input.nextLine()) {
        if (input.lineNumber() > mostLines) throw badInput("the NRRD header is longer than {} lines", mostLines);
        if (!line->starts_with('#')) readNrrdField(*line, input.lineNumber(), header);
    }
    return header;
}

// NRRD has some thirty names for its integer types, each with one of these words.
std::size_t bytesOfType(std::string_view type) {
    constexpr std::array<std::pair<std::string_view, std::size_t>, 7> widths{
        {{"char", 1}, {"int8", 1}, {"short", 2}, {"int16", 2}, {"long", 8}, {"int64", 8}, {"int", 4}}};
    for (const auto& [word, bytes] : widths)
        if (type.find(word) != std::string_view::npos) return bytes;
    throw badInput("the NRRD type \"{}\" is not an integer type; `unu convert -t ushort` makes one", type);
}

void readRawRows(Input& input, WallBuilder& builder, NrrdHeader& header, std::size_t order, std::size_t height) {
    const std::size_t width = bytesOfType(header["type"]);
    const bool bigEndian = header["endian"] == "big";
    if (width > 1 && !bigEndian && header["endian"] != "little")
        throw badInput(R"(raw NRRD data needs the field "endian", little or big)");
    std::vector<Number> row(order);
    for (std::size_t rows = 0; rows < height; ++rows) {
        const std::string_view bytes = input.take(order * width);
        if (bytes.size() < order * width) throw badInput("the NRRD data ends in row {} of {}", rows + 1, height);
        for (std::size_t brick = 0; brick < order; ++brick) {
            std::uint64_t value = 0;
            for (std::size_t byte = 0; byte < width; ++byte)
                value = value << 8 | std::uint8_t(bytes[brick * width + (bigEndian ? byte : width - 1 - byte)]);
            row[brick] = Number(std::min<std::uint64_t>(value, ~Number{0}));
        }
        builder.addRow(row, input.lineNumber() + 1);
    }
    if (input.peek(order * width).find_first_not_of(" \r\n") != std::string_view::npos)
        throw badInput("the NRRD data goes on after the {} that its header announces", counted(height, "row"));
}

void readAsciiRows(Input& input, WallBuilder& builder, std::size_t order, std::size_t height) {
    std::vector<Number> row;
    while (const auto line = input.nextLine()) {
        for (const Number number : wholeNumbers(*line, input.lineNumber())) {
            row.push_back(number);
            if (row.size() < order) continue;
            builder.addRow(row, input.lineNumber());
            row.clear();
        }
    }
    if (!row.empty() || std::size_t(builder.height()) != height)
        throw badInput("line {}: the NRRD data is not the {} rows of {} that its header announces", input.lineNumber(),
                       height, order);
}

}  // namespace

void readNrrd(Input& input, const WallReceiver& receiver, StatedHeight /*unneeded*/) {
    WallBuilder builder;
    NrrdHeader header = readNrrdHeader(input);
    const std::vector<Number> sizes = wholeNumbers(header["sizes"], input.lineNumber());
    if (sizes.size() != 2 || sizes[1] == 0 || header.try_emplace("dimension", "2").first->second != "2")
        throw badInput("a wall in NRRD has the dimension 2, and two sizes: its order, then its height");
    if (sizes[0] < smallestOrder || sizes[0] > largestOrder || std::uint64_t{sizes[0]} * sizes[1] > mostBricksRead)
        throw badInput("the NRRD sizes {} × {} are beyond the limits: orders {} to {}, and {} bricks", sizes[0],
                       sizes[1], smallestOrder, grouped(largestOrder), grouped(mostBricksRead));
    builder.setShifts(wholeNumbers(header["shifts"], input.lineNumber()));

    const std::string encoding = header["encoding"];
    if (encoding == "raw")
        readRawRows(input, builder, header, sizes[0], sizes[1]);
    else if (encoding == "ascii" || encoding == "text" || encoding == "txt")
        readAsciiRows(input, builder, sizes[0], sizes[1]);
    else
        throw badInput("the NRRD encoding \"{}\" is not read; `unu save -f nrrd -e raw` converts it", encoding);
    builder.finish(receiver, input.lineNumber());
}

}  // namespace bricklayer
