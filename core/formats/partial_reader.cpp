#include "core/formats/partial_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <regex>
#include <utility>

#include "core/formats/typed_line.h"
#include "core/words.h"

namespace bricklayer {
namespace {

bool isStretch(const Cell& cell) {
    return cell.text.starts_with('?') && std::ranges::all_of(cell.text.substr(1), isDigit);
}

bool isPartialRow(const TypedLine& line) {
    return !line.cells.empty() &&
           std::ranges::all_of(line.cells, [](const Cell& cell) { return cell.number || isStretch(cell); });
}

struct TypedPart {
    bool isOpen = false;
    std::optional<Number> width;  // A bare "?" has none.
};

struct TypedPartialRow {
    std::size_t line = 0;
    std::vector<TypedPart> parts;

    bool hasRest() const {
        return std::ranges::any_of(parts, [](const TypedPart& part) { return !part.width; });
    }
    Position knownWidth() const {
        return std::accumulate(parts.begin(), parts.end(), Position{0},
                               [](Position sum, const TypedPart& part) { return sum + part.width.value_or(0); });
    }
};

class PartialReader {
public:
    PartialReader(Input& input, const WallReceiver& receiver) : input_(input), receiver_(receiver) {}

    void readAll() {
        while (const auto text = input_.nextLine()) readLine(withAsciiDigits(*text));
        finishWall();
    }

private:
    void readLine(std::string_view text) {
        static const std::regex lengthsLabel(R"(\W*(bricks|lengths)\b\W*(?=\d))", std::regex::icase);
        if (text.find('\0') != std::string_view::npos) throw badInput("line {}: this is not text", input_.lineNumber());
        const std::string head(text.substr(0, 40));
        if (std::smatch label; std::regex_search(head, label, lengthsLabel, std::regex_constants::match_continuous)) {
            stated_ = Givens::parse(TypedLine(text.substr(label.length())).text);
            return;
        }
        const TypedLine line(text);
        using enum TypedLine::Kind;
        const bool isHeading = line.kind == Numbers && line.cells.size() == 1 && rows_.empty();  // "n = 6"
        if (isHeading || line.kind == RowLabel || line.kind == Comment || line.kind == Rule) return;
        if (text.find("\":") != std::string_view::npos)
            throw badInput("line {} seems to be JSON, and nothing may stand above that", input_.lineNumber());
        if (line.kind == Shifts)
            shifts_ = line.numbers();
        else if (isPartialRow(line))
            addRow(line);
        else if (line.kind == Damaged || std::ranges::any_of(line.cells, isStretch))
            refuse(line);
        else
            finishWall();
    }

    [[noreturn]] void refuse(const TypedLine& line) const {
        const auto word =
            std::ranges::find_if(line.cells, [](const Cell& cell) { return !cell.number && !isStretch(cell); });
        throw badInput(R"(line {}: row {} has "{}", which is neither a length nor an open stretch such as ?7)",
                       input_.lineNumber(), rows_.size() + 1, word->text.substr(0, 40));
    }

    void addRow(const TypedLine& line) {
        if (rows_.size() == mostGivenRows)
            throw badInput("line {}: a partial wall has at most {} rows", input_.lineNumber(), grouped(mostGivenRows));
        TypedPartialRow& row = rows_.emplace_back(TypedPartialRow{input_.lineNumber(), {}});
        const auto flawed = [&](std::string_view flaw) {
            return badInput("line {}: row {} has {}", row.line, rows_.size(), flaw);
        };
        bool hasRest = false;
        for (const Cell& cell : line.cells) {
            TypedPart part{!cell.number, cell.number};
            if (part.isOpen && cell.text.size() > 1) part.width = wholeNumber(cell.text.substr(1), row.line);
            if (part.width == 0U) throw flawed(part.isOpen ? "a stretch of width 0" : "a length of 0");
            if (!part.width && std::exchange(hasRest, true))
                throw flawed(R"(two bare "?": give all but one their width, as in ?7)");
            if (part.isOpen && !row.parts.empty() && row.parts.back().isOpen)
                throw flawed("two open stretches side by side: write them as one");
            row.parts.push_back(part);
        }
    }

    // A row with no bare "?" tells the width, and that the order.
    GivensPointer lengths() const {
        if (stated_ && receiver_.lengths && stated_->lengths() != receiver_.lengths->lengths())
            throw badInput("its lengths are stated as {}, not {}", stated_->lengthsInBrief(),
                           receiver_.lengths->lengthsInBrief());
        if (stated_ || receiver_.lengths) return stated_ ? stated_ : receiver_.lengths;
        for (const TypedPartialRow& row : rows_) {
            const int order = int(std::sqrt(2.0 * double(row.knownWidth())));
            if (!row.hasRest() && widthOf(order) == row.knownWidth()) return Givens::ofOrder(order);
        }
        if (receiver_.usualLengths) return receiver_.usualLengths;
        throw badInput(
            R"(line {}: the partial wall does not show its bricks. Put a line such as "bricks: 1 2 3 4" above it)",
            rows_.front().line);
    }

    void requireKnownLengths(int index, const Givens& givens) const {
        std::vector<Number> lengths;
        for (const TypedPart& part : rows_[index].parts)
            if (!part.isOpen) lengths.push_back(part.width.value_or(0));
        std::vector<Length> bricks(lengths.size());
        if (const auto surplus = givens.number(lengths, bricks))
            throw badInput("line {}: row {} has {}", rows_[index].line, index + 1, givens.surplusInWords(*surplus));
    }

    void addPins(int index, int width, std::vector<Pin>& pins) const {
        const TypedPartialRow& row = rows_[index];
        const Position rest = width - row.knownWidth();
        if (rest < 0 || (rest > 0 && !row.hasRest()))
            throw badInput("line {}: row {} adds up to {}, and the wall is {} wide{}", row.line, index + 1,
                           grouped(row.knownWidth()), grouped(width), rest > 0 ? R"(; a "?" stands for the rest)" : "");
        Position position = !shifts_.empty() ? shifts_[index] : receiver_.wantsCorral ? index : 0;
        for (const TypedPart& part : row.parts) {
            if (!part.isOpen) pins.push_back({index, int(position % width), int(part.width.value_or(0))});
            position += part.width.value_or(rest);
        }
    }

    // Beside partial walls a file may have whole ones.
    void finishWholeWall() {
        WallBuilder builder;
        for (const TypedPartialRow& row : std::exchange(rows_, {})) {
            std::vector<Number> lengths;
            lengths.reserve(row.parts.size());
            for (const TypedPart& part : row.parts) lengths.push_back(part.width.value_or(0));
            builder.addRow(lengths, row.line);
        }
        builder.setShifts(std::exchange(shifts_, {}));
        builder.setGivens(stated_);
        builder.finish(receiver_, input_.lineNumber());
    }

    void finishWall() {
        if (rows_.empty()) return;
        const auto isOpen = [](const TypedPartialRow& row) {
            return std::ranges::any_of(row.parts, &TypedPart::isOpen);
        };
        if (!receiver_.wantsPartial && std::ranges::none_of(rows_, isOpen)) return finishWholeWall();
        if (!shifts_.empty() && shifts_.size() < rows_.size())
            throw badInput("line {}: there are {} for {}", rows_.back().line, counted(shifts_.size(), "shift"),
                           counted(rows_.size(), "row"));
        const GivensPointer bricks = lengths();
        std::vector<Pin> pins;
        // A length that the row lacks also upsets its sum, and is the better reason.
        for (int row = 0; row < std::ssize(rows_); ++row) requireKnownLengths(row, *bricks);
        for (int row = 0; row < std::ssize(rows_); ++row) addPins(row, bricks->width(), pins);
        const Variant variant = variantOf(!shifts_.empty() || receiver_.wantsCorral);
        const int height =
            std::max(int(rows_.size()), bricks->hasOwnLengths() ? 1 : greatestHeight(bricks->order(), variant));
        PartialWall wall{{bricks->order(), height, variant, bricks->withPins(std::move(pins))}, /*hasHeight=*/false};
        rows_.clear();
        shifts_.clear();
        receiver_.receive(wall);
    }

    Input& input_;
    const WallReceiver& receiver_;
    GivensPointer stated_;
    std::vector<TypedPartialRow> rows_;
    std::vector<Number> shifts_;
};

}  // namespace

bool hasOpenStretches(Input& input) {
    const std::string_view start = input.peek(1 << 16);
    for (std::size_t mark = start.find('?'); mark != std::string_view::npos;) {
        const std::size_t begin = start.find_last_of("\r\n", mark) + 1;
        const std::size_t end = start.find_first_of("\r\n", mark);
        const TypedLine line(start.substr(begin, end - begin));
        if (isPartialRow(line) && std::ranges::any_of(line.cells, isStretch)) return true;
        mark = start.find('?', end);
    }
    return false;
}

void readTypedPartial(Input& input, const WallReceiver& receiver) { PartialReader(input, receiver).readAll(); }

}  // namespace bricklayer
