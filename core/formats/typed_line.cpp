#include "core/formats/typed_line.h"

#include <algorithm>
#include <regex>

namespace bricklayer {
namespace {

constexpr std::size_t longestLabel = 200;
constexpr std::size_t nowhere = std::string_view::npos;

// The size of the match at the start of the text, or 0.
std::size_t matchSize(std::string_view text, const std::regex& pattern) {
    const std::string_view head = text.substr(0, longestLabel);
    std::match_results<std::string_view::const_iterator> match;
    return std::regex_search(head.begin(), head.end(), match, pattern, std::regex_constants::match_continuous)
               ? match.length()
               : 0;
}

bool isWord(const Cell& cell) { return !cell.number; }

bool hasLengthsSideBySide(const std::vector<Cell>& cells) {
    return std::ranges::adjacent_find(
               cells, [](const Cell& left, const Cell& right) { return left.number && right.number; }) != cells.end();
}

// With no space after it, a sign could be a spreadsheet's "#REF!" or number a row, so it must not hide one.
bool startsComment(std::string_view before, std::string_view rest) {
    const char sign = rest[0];
    // Where one slash has parted rows, two part walls.
    if (sign == '/' && (!rest.starts_with("//") || before.find('/') != nowhere)) return false;
    const std::string_view after = rest.substr(std::min(rest.find_first_not_of(sign), rest.size()));
    if (after.empty() || after[0] == ' ' || after[0] == '\t')
        return sign != '%' || before.empty() || !isDigit(before.back());
    if (isDigit(after[0])) return false;
    if (before.find_first_not_of(" \t") == nowhere) return !hasLengthsSideBySide(splitIntoCells(after));
    return before.back() == ' ';
}

std::size_t commentStart(std::string_view text) {
    for (std::size_t at = text.find_first_of("#%/"); at != nowhere; at = text.find_first_of("#%/", at + 1))
        if ((at == 0 || text[at - 1] != text[at]) && startsComment(text.substr(0, at), text.substr(at))) return at;
    return nowhere;
}

// Where the last "=" or ":" that could end a label stands, plus one. Colons between digits set numbers apart,
// or make a time; but one alone, before a row, is grep's or a hasty typist's.
std::size_t afterLabelSign(std::string_view text) {
    const std::string_view head = text.substr(0, std::min(text.find('\n'), longestLabel));
    for (std::size_t end = head.find_last_of("=:") + 1; end > 0; end = head.substr(0, end - 1).find_last_of("=:") + 1) {
        const bool isAmidDigits =
            head[end - 1] == ':' && end > 1 && end < text.size() && isDigit(text[end - 2]) && isDigit(text[end]);
        if (!isAmidDigits) return end;
        if (std::ranges::count(head, ':') > 1) continue;
        const bool couldBeMinutes = end + 1 < text.size() && isDigit(text[end + 1]);
        if (!couldBeMinutes || isPermutation(TypedLine(text.substr(end)).numbers())) return end;
    }
    return 0;
}

// "Row 1:", "rho2 =", "3)", R's "[1,]", a table's first cell "row1," or "array" before a bracket.
std::size_t labelSize(std::string_view text) {
    static const std::regex label(
        R"(\s*(\d{1,5}[.)]\s+(?=\S+\s*\S)|\[\d+,\]|"?(row ?|r)_?\d+"?[,;\t]|[a-z][\w.]*(?=[(\[{])))",
        std::regex::icase);
    std::size_t size = afterLabelSign(text);
    if (size > 0) {
        // In "1 2 4 3 = 10" the row is before the sign, and must not be skipped.
        const TypedLine before(text.substr(0, size - 1));
        const bool isRowLike = before.kind == TypedLine::Kind::Damaged || before.kind == TypedLine::Kind::Numbers;
        if (isRowLike && before.numbers().size() > 1) size = 0;
    }
    return size + matchSize(text.substr(size, text.find('\n', size) - size), label);
}

// A row does not stop being one however many words follow it.
bool hasWholeRow(const std::vector<Cell>& cells) {
    constexpr std::size_t fewest = 4;
    std::vector<Number> run;
    for (std::size_t index = 0; index <= cells.size(); ++index) {
        if (const auto number = index < cells.size() ? cells[index].number : std::nullopt) {
            run.push_back(*number);
            continue;
        }
        if (run.size() >= fewest && isPermutation(run)) return true;
        run.clear();
    }
    return false;
}

}  // namespace

TypedLine::TypedLine(std::string_view whole) : text(whole.substr(0, commentStart(whole))) {
    static const std::regex shiftsLabel(R"(\W*shifts\b)", std::regex::icase);
    static const std::regex rowLabel(R"(\W*(row|course|layer) *#?\d+\W*$)", std::regex::icase);
    static const std::regex bareLabel(R"(\s*(#\d{1,3}|\d{1,3}[.)])\s*$)");
    static const std::regex columnHeads(R"(\s*\[,\d+\])");
    const std::size_t shifts = matchSize(text, shiftsLabel);
    readAfter(shifts > 0 ? shifts : labelSize(text));

    const bool isShort = cells.size() <= 2 && text.size() < longestLabel;
    if (shifts > 0 && words() < cells.size())
        kind = words() == 0 ? Kind::Shifts : Kind::Damaged;
    else if (isShort && matchSize(text, rowLabel) > 0)
        kind = Kind::RowLabel;
    else if (isShort && matchSize(text, bareLabel) > 0)
        kind = Kind::Label;
    else if (cells.empty())
        kind = kindWithoutCells(text.size() < whole.size());
    else if (words() == 0)
        kind = matchSize(text, columnHeads) > 0 ? Kind::ColumnHeads : Kind::Numbers;
    else
        kind = isMostlyLengths() || hasWholeRow(cells) ? Kind::Damaged : Kind::Title;
}

void TypedLine::readAfter(std::size_t labelSize) {
    label = text.substr(0, labelSize);
    cells = splitIntoCells(text.substr(labelSize));
    for (const char mark : text.substr(labelSize)) {
        openBrackets += int(mark == '(' || mark == '[' || mark == '{') - int(mark == ')' || mark == ']' || mark == '}');
        deepestBrackets = std::max(deepestBrackets, openBrackets);
    }
    // "#6 5 4" may be commented out or not, and "#6#5#4" is not.
    if (label.empty() && cells.size() > 1 && cells[0].number && cells[1].gap != cells[0].gap &&
        (cells[0].gap.find_first_of("#%") != nowhere || cells[0].gap.starts_with("//") ||
         cells[0].gap.starts_with("/*")))
        cells[0] = {{}, {text.begin(), cells[0].text.end()}};
}

TypedLine::Kind TypedLine::kindWithoutCells(bool hasComment) const {
    static const std::regex wall(R"(.*(wall|corral|barrycade|solution))", std::regex::icase);
    if (!label.empty()) return matchSize(label, wall) > 0 ? Kind::Title : Kind::Label;
    if (hasComment) return Kind::Comment;
    if (text.find_first_not_of(" \t") == nowhere) return Kind::Blank;
    return text.find_first_of("-+_*~\xe2") == nowhere ? Kind::Filler : Kind::Rule;
}

// Words of prose count for more than stray letters.
bool TypedLine::isMostlyLengths() const {
    const auto lengths = std::size_t(std::ranges::count_if(
        cells, [&](const Cell& cell) { return cell.number && *cell.number <= cells.size() + 1; }));
    const bool hasProse = std::ranges::any_of(
        cells, [](const Cell& cell) { return cell.text.size() >= 2 && std::ranges::none_of(cell.text, isDigit); });
    return hasProse ? lengths > words() : lengths > 0 && 2 * lengths >= words();
}

std::vector<Number> TypedLine::numbers() const {
    std::vector<Number> numbers;
    for (const Cell& cell : cells)
        if (cell.number) numbers.push_back(*cell.number);
    return numbers;
}

std::size_t TypedLine::words() const { return std::ranges::count_if(cells, isWord); }

std::string_view TypedLine::firstWord() const {
    const auto word = std::ranges::find_if(cells, isWord);
    return word == cells.end() ? "" : word->text;
}

}  // namespace bricklayer
