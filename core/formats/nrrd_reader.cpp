#include "core/formats/nrrd_reader.h"

#include <algorithm>
#include <map>

#include "core/words.h"

namespace bricklayer {
namespace {

using NrrdHeader = std::map<std::string, std::string, std::less<>>;

NrrdHeader readNrrdHeader(Input& input) {
    constexpr std::size_t mostLines = 1000;
    NrrdHeader header;
    for (auto line = input.nextLine(); line && !line->empty(); line = input.nextLine()) {
        if (input.lineNumber() > mostLines) throw badInput("the NRRD header is longer than {} lines", mostLines);
        const std::size_t colon = line->find(':');
        if (colon != std::string_view::npos && colon + 2 <= line->size())
            header[std::string(line->substr(0, colon))] = line->substr(colon + 2);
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

void readNrrd(Input& input, WallBuilder& builder) {
    NrrdHeader header = readNrrdHeader(input);
    const std::vector<Number> sizes = wholeNumbers(header["sizes"], input.lineNumber());
    if (sizes.size() != 2) throw badInput("a wall in NRRD has two sizes: its order, then its height");
    if (sizes[0] < smallestOrder || sizes[0] > largestOrder || std::uint64_t{sizes[0]} * sizes[1] > mostBricksRead)
        throw badInput("the NRRD sizes {} × {} are beyond the limits: orders {} to {}, and {} bricks", sizes[0],
                       sizes[1], smallestOrder, grouped(largestOrder), grouped(mostBricksRead));
    builder.setShifts(wholeNumbers(header["shifts"], input.lineNumber()));

    const std::string encoding = header["encoding"];
    if (encoding == "raw")
        readRawRows(input, builder, header, sizes[0], sizes[1]);
    else if (encoding == "ascii" || encoding == "ASCII" || encoding == "text" || encoding == "txt")
        readAsciiRows(input, builder, sizes[0], sizes[1]);
    else
        throw badInput("the NRRD encoding \"{}\" is not read; `unu save -f nrrd -e raw` converts it", encoding);
    builder.finishWall(input.lineNumber());
}

}  // namespace bricklayer
