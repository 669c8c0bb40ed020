#include "core/formats/wall_writer.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cstring>
#include <utility>

#include "core/failure.h"

namespace bricklayer {
namespace {

constexpr std::string_view jsonOpening = "{\"walls\": [";
constexpr std::string_view jsonWallEnd = "\n  ]}";
constexpr std::string_view jsonEnding = "\n]}\n";

}  // namespace

WallWriter::WallWriter(Format format, ByteSink sink) : format_(format), sink_(std::move(sink)), buffer_(bufferSize) {
    if (format == Format::Json) put(jsonOpening);
}

void WallWriter::write(WallView wall, const std::optional<Origin>& origin) {
    if (written_ > 0 && !traitsOf(format_).holdsManyWalls)
        throw badInput("a {} holds one wall", traitsOf(format_).title);
    switch (format_) {
        case Format::Txt: writeLines(wall, " ", "shifts: "); break;
        case Format::Csv: writeLines(wall, ",", "shifts,"); break;
        case Format::Json: writeJson(wall, origin); break;
        case Format::Yaml: writeYaml(wall); break;
        case Format::Nrrd: writeNrrd(wall); break;
        default: throw badInput("{} is not a data format", traitsOf(format_).name);
    }
    ++written_;
}

void WallWriter::flush() {
    sunk_ += used_;
    if (used_ > 0) sink_({buffer_.data(), std::exchange(used_, 0)});
}

void WallWriter::finish() {
    put(ending());
    flush();
}

std::string_view WallWriter::ending() const { return format_ == Format::Json ? jsonEnding : ""; }

void WallWriter::writeLines(WallView wall, std::string_view separator, std::string_view shiftsLabel) {
    if (written_ > 0) put("\n");
    putRows(wall, {"", separator, "\n", ""});
    if (wall.isCorral()) put(fmt::format("{}{}\n", shiftsLabel, fmt::join(wall.shifts, separator)));
}

void WallWriter::writeJson(WallView wall, const std::optional<Origin>& origin) {
    put(fmt::format("{}\n  {{\"order\": {}, \"height\": {}, ", written_ > 0 ? "," : "", wall.order, wall.height()));
    // The seed is a string because many JSON readers round numbers to 53 bits.
    if (origin)
        put(fmt::format(R"("version": "{}", "variant": "{}", "seed": "{}", "attempt": {}, )", origin->version,
                        origin->variant, origin->seed, origin->attempt));
    if (wall.isCorral()) put(fmt::format("\"shifts\": [{}], ", fmt::join(wall.shifts, ", ")));
    put("\"rows\": [\n");
    putRows(wall, {"    [", ", ", "]", ",\n"});
    put(jsonWallEnd);
}

void WallWriter::writeYaml(WallView wall) {
    put(fmt::format("{}:\n  order: {}\n  height: {}\n  permutations:\n", wall.isCorral() ? "corral" : "barrycade",
                    wall.order, wall.height()));
    putRows(wall, {"  - [", ", ", "]\n", ""});
    if (wall.isCorral()) put(fmt::format("  shifts: [{}]\n", fmt::join(wall.shifts, ", ")));
}

void WallWriter::writeNrrd(WallView wall) {
    put(fmt::format("NRRD0004\ntype: uint16\ndimension: 2\nsizes: {} {}\nlabels: \"brick\" \"row\"\nencoding: ascii\n",
                    wall.order, wall.height()));
    if (wall.isCorral()) put(fmt::format("shifts:={}\n", fmt::join(wall.shifts, " ")));
    put("\n");
    putRows(wall, {"", " ", "\n", ""});
}

void WallWriter::putRows(WallView wall, const RowStyle& style) {
    for (const Length longest = std::ranges::max(wall.bricks); numerals_.size() <= longest;) {
        Numeral numeral{};
        numeral.size = std::uint8_t(fmt::format_to(numeral.text.data(), "{}{}", numerals_.size(), style.separator) -
                                    numeral.text.data());
        numerals_.push_back(numeral);
    }
    const Numeral* const numerals = numerals_.data();
    for (int row = 0, height = wall.height(); row < height; ++row) {
        if (row > 0) put(style.between);
        put(style.open);
        char* end = room(sizeof(Numeral) * wall.order);
        for (const Length length : wall.row(row)) {
            std::memcpy(end, &numerals[length], sizeof(Numeral));
            end += numerals[length].size;
        }
        used_ = end - buffer_.data() - style.separator.size();
        put(style.close);
    }
}

void WallWriter::put(std::string_view text) {
    for (; text.size() > bufferSize; text.remove_prefix(bufferSize)) put(text.substr(0, bufferSize));
    std::ranges::copy(text, room(text.size()));
    used_ += text.size();
}

char* WallWriter::room(std::size_t bytes) {
    static_assert(sizeof(Numeral) * largestOrder <= bufferSize);
    if (used_ + bytes > bufferSize) flush();
    return buffer_.data() + used_;
}

WholePart wholePartOf(std::string_view output) {
    constexpr std::size_t none = std::string_view::npos;
    if (output.starts_with(jsonOpening)) {
        const std::size_t last = output.rfind(jsonWallEnd);
        return {last == none ? jsonOpening.size() : last + jsonWallEnd.size(), jsonEnding};
    }
    // In txt and CSV, all walls of a run have as many bytes as the first.
    const std::size_t first = output.find("\n\n");
    if (first == none) return {output.ends_with('\n') ? output.size() : 0};
    const std::size_t last = output.rfind("\n\n");
    return {output.ends_with('\n') && output.size() - last > first + 2 ? output.size() : last + 1};
}

}  // namespace bricklayer
