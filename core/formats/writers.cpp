#include "core/formats/writers.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <limits>
#include <map>

#include "core/formats/format.h"

namespace bricklayer {
namespace {

constexpr std::string_view jsonWallEnd = "\n  ]}";

struct WallFacts {
    explicit WallFacts(const RowSource& source) {
        source.visit([this](const auto& wall) {
            order = wall.order;
            height = wall.height();
            givens = wall.givens;
            // A wall in memory keeps its shifts as they were read, even beyond its width.
            if constexpr (requires { wall.shifts; })
                shifts.assign(wall.shifts.begin(), wall.shifts.end());
            else
                for (int row = 0; wall.isCorral() && row < height; ++row) shifts.push_back(wall.shift(row));
        });
    }

    int order = 0;
    int height = 0;
    std::vector<Position> shifts;
    const Givens* givens = nullptr;
};

// Lists in brackets are JSON and YAML alike. Rows count from 1.
std::string pinList(std::span<const Pin> pins) {
    std::string list;
    for (const Pin& pin : pins)
        fmt::format_to(std::back_inserter(list), "{}[{}, {}, {}]", list.empty() ? "" : ", ", pin.row + 1, pin.start,
                       pin.length);
    return '[' + list + ']';
}

std::string jsonLengths(const Givens* givens) {
    return hasOwnLengths(givens) ? fmt::format("\"lengths\": [{}], ", fmt::join(givens->lengths(), ", ")) : "";
}

// A corral's row is written from its first brick, so that none runs over its end.
std::string partialLines(const PartialWall& wall, std::string_view separator, std::string_view labelEnd) {
    const auto& [order, height, variant, givens] = wall.problem;
    std::string text =
        givens->hasOwnLengths() ? fmt::format("bricks{}{}\n", labelEnd, fmt::join(givens->lengths(), separator)) : "";
    const GivensPointer all = givens->withPins(wall.allBricks());
    std::vector<int> shifts;
    for (int row = 0; row < height; ++row) {
        const std::span<const Pin> bricks = all->pinsOf(row);
        const int shift = shifts.emplace_back(variant.corral && !bricks.empty() ? bricks.front().start : 0);
        std::map<int, std::string> parts;
        for (const Pin& brick : bricks) parts[brick.start] = std::to_string(brick.length);
        for (const Pin& open : stretchesBetween(bricks, row, shift, shift + givens->width()))
            parts[open.start] = fmt::format("?{}", open.length);
        for (const auto& [start, part] : parts) (text += start == shift ? "" : separator) += part;
        text += '\n';
    }
    return variant.corral ? fmt::format("{}shifts{}{}\n", text, labelEnd, fmt::join(shifts, separator)) : text;
}

std::string partialObject(const PartialWall& wall) {
    const auto& [order, height, variant, givens] = wall.problem;
    return fmt::format(R"(  {{"order": {}, "height": {}, "variant": "{}", {}"pins": {}{}}})", order, height,
                       variant.options(), jsonLengths(givens.get()), pinList(givens->pins()),
                       wall.laid.empty() ? "" : ", \"laid\": " + pinList(wall.laid));
}

void writeLines(WallText& text, const WallToWrite& wall, std::string_view separator, std::string_view shiftsLabel) {
    if (!wall.isFirst) text.put("\n");
    text.putRows(wall.rows, {"", separator, "\n", ""});
    if (wall.rows.visit([](const auto& rows) { return rows.isCorral(); }))
        text.put(fmt::format("{}{}\n", shiftsLabel, fmt::join(WallFacts(wall.rows).shifts, separator)));
}

}  // namespace

void writeTxt(WallText& text, const WallToWrite& wall) { writeLines(text, wall, " ", "shifts: "); }

void writeCsv(WallText& text, const WallToWrite& wall) { writeLines(text, wall, ",", "shifts,"); }

void writeJson(WallText& text, const WallToWrite& wall) {
    const WallFacts facts(wall.rows);
    fmt::memory_buffer head;
    const auto end = fmt::appender(head);
    fmt::format_to(end, "{}\n  {{\"order\": {}, \"height\": {}, ", wall.isFirst ? "" : ",", facts.order, facts.height);
    // The seed is a string because many JSON readers round numbers to 53 bits.
    if (const auto& origin = wall.origin)
        fmt::format_to(end, R"("version": "{}", "variant": "{}", "seed": "{}", "attempt": {}, )", origin->version,
                       origin->variant, origin->seed, origin->attempt);
    if (!facts.shifts.empty()) fmt::format_to(end, "\"shifts\": [{}], ", fmt::join(facts.shifts, ", "));
    text.put({head.data(), head.size()});
    if (facts.givens != nullptr)
        text.put(jsonLengths(facts.givens) +
                 (hasPins(facts.givens) ? "\"pins\": " + pinList(facts.givens->pins()) + ", " : ""));
    text.put("\"rows\": [\n");
    text.putRows(wall.rows, {"    [", ", ", "]", ",\n"});
    text.put(jsonWallEnd);
}

void writeYaml(WallText& text, const WallToWrite& wall) {
    const WallFacts facts(wall.rows);
    text.put(fmt::format("{}:\n  order: {}\n  height: {}\n  permutations:\n",
                         facts.shifts.empty() ? "barrycade" : "corral", facts.order, facts.height));
    text.putRows(wall.rows, {"  - [", ", ", "]\n", ""});
    if (!facts.shifts.empty()) text.put(fmt::format("  shifts: [{}]\n", fmt::join(facts.shifts, ", ")));
    if (hasOwnLengths(facts.givens))
        text.put(fmt::format("  lengths: [{}]\n", fmt::join(facts.givens->lengths(), ", ")));
    if (hasPins(facts.givens)) text.put(fmt::format("  pins: {}\n", pinList(facts.givens->pins())));
}

void writeNrrd(WallText& text, const WallToWrite& wall) {
    const WallFacts facts(wall.rows);
    text.put(
        fmt::format("NRRD0004\ntype: uint{}\ndimension: 2\nsizes: {} {}\nlabels: \"brick\" \"row\"\nencoding: ascii\n",
                    longestOf(facts.order, facts.givens) > std::numeric_limits<std::uint16_t>::max() ? 32 : 16,
                    facts.order, facts.height));
    if (!facts.shifts.empty()) text.put(fmt::format("shifts:={}\n", fmt::join(facts.shifts, " ")));
    text.put("\n");
    text.putRows(wall.rows, {"", " ", "\n", ""});
}

std::string partialWallsAsText(std::span<const PartialWall> walls, Format format) {
    if (!traitsOf(format).streams())
        throw badInput("a partial wall is written as {}, or as a picture", formatNames(&FormatTraits::streams));
    std::vector<std::string> texts;
    for (const PartialWall& wall : walls)
        texts.push_back(format == Format::Json  ? partialObject(wall)
                        : format == Format::Csv ? partialLines(wall, ",", ",")
                                                : partialLines(wall, " ", ": "));
    if (format == Format::Json) return fmt::format("{}\n{}{}", jsonOpening, fmt::join(texts, ",\n"), jsonClosing);
    return fmt::format("{}", fmt::join(texts, "\n"));
}

WholePart wholePartOf(std::string_view output) {
    constexpr std::size_t none = std::string_view::npos;
    if (output.starts_with(jsonOpening)) {
        const std::size_t last = output.rfind(jsonWallEnd);
        return {last == none ? jsonOpening.size() : last + jsonWallEnd.size(), jsonClosing};
    }
    // In txt and CSV, all walls of a run have as many lines as the first.
    const std::size_t first = output.find("\n\n");
    if (first == none) return {output.ends_with('\n') ? output.size() : 0};
    const std::size_t last = output.rfind("\n\n");
    const bool hasAllLines =
        std::ranges::count(output.substr(last + 2), '\n') > std::ranges::count(output.substr(0, first), '\n');
    return {output.ends_with('\n') && hasAllLines ? output.size() : last + 1};
}

}  // namespace bricklayer
