#include "core/formats/writers.h"

#include <fmt/ranges.h>

#include <limits>

namespace bricklayer {
namespace {

constexpr std::string_view jsonWallEnd = "\n  ]}";

struct WallFacts {
    explicit WallFacts(const RowSource& source) {
        source.visit([this](const auto& wall) {
            order = wall.order;
            height = wall.height();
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
};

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
}

void writeNrrd(WallText& text, const WallToWrite& wall) {
    const WallFacts facts(wall.rows);
    text.put(
        fmt::format("NRRD0004\ntype: uint{}\ndimension: 2\nsizes: {} {}\nlabels: \"brick\" \"row\"\nencoding: ascii\n",
                    facts.order > std::numeric_limits<std::uint16_t>::max() ? 32 : 16, facts.order, facts.height));
    if (!facts.shifts.empty()) text.put(fmt::format("shifts:={}\n", fmt::join(facts.shifts, " ")));
    text.put("\n");
    text.putRows(wall.rows, {"", " ", "\n", ""});
}

WholePart wholePartOf(std::string_view output) {
    constexpr std::size_t none = std::string_view::npos;
    if (output.starts_with(jsonOpening)) {
        const std::size_t last = output.rfind(jsonWallEnd);
        return {last == none ? jsonOpening.size() : last + jsonWallEnd.size(), jsonClosing};
    }
    // In txt and CSV, all walls of a run have as many bytes as the first.
    const std::size_t first = output.find("\n\n");
    if (first == none) return {output.ends_with('\n') ? output.size() : 0};
    const std::size_t last = output.rfind("\n\n");
    return {output.ends_with('\n') && output.size() - last > first + 2 ? output.size() : last + 1};
}

}  // namespace bricklayer
