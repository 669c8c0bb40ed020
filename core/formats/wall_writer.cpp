#include "core/formats/wall_writer.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cstring>

#include "core/failure.h"

namespace bricklayer {

WallWriter::WallWriter(Format format, ByteSink sink) : format_(format), sink_(std::move(sink)), buffer_(1 << 18) {
    if (format == Format::Json) put("{\"walls\": [");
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
    if (used_ > 0) sink_({buffer_.data(), std::exchange(used_, 0)});
}

void WallWriter::finish() {
    if (format_ == Format::Json) put("\n]}\n");
    flush();
}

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
    put("\n  ]}");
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
    std::ranges::copy(text, room(text.size()));
    used_ += text.size();
}

char* WallWriter::room(std::size_t bytes) {
    if (used_ + bytes > buffer_.size()) {
        flush();
        buffer_.resize(std::max(buffer_.size(), bytes));
    }
    return buffer_.data() + used_;
}

}  // namespace bricklayer
