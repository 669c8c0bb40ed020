#include "core/formats/typed_rows.h"

#include <algorithm>
#include <utility>

#include "core/words.h"

namespace bricklayer {
namespace {

std::string withoutSpaces(std::string_view gap) {
    std::string marks(gap);
    std::erase_if(marks, [](char mark) { return mark == ' ' || mark == '\t'; });
    return marks;
}

std::uint32_t styleOf(char separator, std::string_view label = {}) {
    std::uint32_t style = separator == '\t' ? ' ' : std::uint8_t(separator);
    for (const char mark : label)
        if (!isDigit(mark) && mark != ' ') style = style * 257 + std::uint8_t(mark);
    return style;
}

// For each gap of a line that holds several rows: 0 within a row, 1 between rows, more between walls.
// Closing brackets decide if there are any; otherwise the kinds of gap, in their order of appearance.
std::vector<std::size_t> gapLevels(const std::vector<Cell>& cells) {
    std::vector<std::size_t> levels(cells.size(), 0);
    for (std::size_t index = 1; index < levels.size(); ++index)
        levels[index] = std::ranges::count_if(cells[index].gap,
                                              [](char mark) { return mark == ')' || mark == ']' || mark == '}'; });
    if (std::ranges::max(levels) > 0) return levels;

    std::vector<std::string> kinds;
    for (std::size_t index = 1; index < levels.size(); ++index) {
        std::string marks = withoutSpaces(cells[index].gap);
        std::erase(marks, '"');  // A program may quote only some of the cells.
        levels[index] = std::ranges::find(kinds, marks) - kinds.begin();
        if (levels[index] == kinds.size() && kinds.size() < 3) kinds.push_back(marks);
    }
    return levels;
}

bool beginsWithEmptyCell(std::string_view text) {
    if (text.starts_with("\"\"")) text.remove_prefix(2);
    return text.find_first_of(",;\t") == 0;
}

}  // namespace

Failure loneNumber(std::size_t line) {
    return badInput("line {} is a lone number beside the rows: set the lengths of a row apart", line);
}

// A failure takes its turn as an item, so that the walls before it get their verdicts.
void TypedRows::readMore() {
    if (next_ > 0) {
        if (next_ < end_) std::rotate(items_.begin(), items_.begin() + next_, items_.begin() + end_);
        end_ -= std::exchange(next_, 0);
    }
    try {
        const auto text = hasFailed_ ? std::nullopt : input_.nextLine();
        line_ = input_.lineNumber();
        if (!text) {
            add(TypedItem::Kind::End);
        } else if (text->empty()) {
            heading_.reset();
            ++gap_.blankLines;
        } else if (char separator = 0; readPlainRow(*text, plainRow_, separator)) {
            addRow(plainRow_, styleOf(separator));
        } else {
            readLine(withAsciiDigits(*text));
        }
    } catch (const Failure& failure) {
        hasFailed_ = true;
        add(TypedItem::Kind::Unreadable).failure = failure;
    }
}

Input* TypedRows::inputAfterBlankLine() {
    if (next_ != end_ || hasFailed_ || gap_ != Gap{} || input_.peek(1) != "\n") return nullptr;
    readMore();
    return &input_;
}

void TypedRows::readLine(std::string_view text) {
    if (text.find('\0') != std::string_view::npos) throw badInput("line {}: this is not text", line_);
    TypedLine line(text);
    std::string joined;
    if (line.openBrackets > 0 && line.words() == 0 && line.deepestBrackets <= deepestNesting) {
        joined = joinUntilClosed(line);
        line = TypedLine(joined);
    }
    if (line.deepestBrackets > deepestNesting) throw nestedTooDeep(line_);
    sawText_ = sawText_ || line.kind != TypedLine::Kind::Blank;

    switch (line.kind) {
        case TypedLine::Kind::Blank:
            heading_.reset();
            ++gap_.blankLines;
            break;
        case TypedLine::Kind::Comment: gap_.hasComment = true; break;
        case TypedLine::Kind::Rule: gap_.hasRule = true; break;
        case TypedLine::Kind::RowLabel: skip(text, &Gap::hasComment); break;
        case TypedLine::Kind::Label: skip(text, &Gap::hasLabel); break;
        case TypedLine::Kind::ColumnHeads: gap_.hasTitle = true; break;
        case TypedLine::Kind::Filler:
        case TypedLine::Kind::Title:
            heading_.reset();
            skip(text, &Gap::hasTitle);
            gap_.hasEmptyCorner = !line.cells.empty() && beginsWithEmptyCell(text);
            break;
        case TypedLine::Kind::Shifts: add(TypedItem::Kind::Shifts).numbers = line.numbers(); break;
        case TypedLine::Kind::Numbers: readNumbers(line); break;
        case TypedLine::Kind::Damaged: {
            TypedItem& row = add(TypedItem::Kind::Row);
            row.numbers = line.numbers();
            row.hasEmptyCorner = !line.cells.front().number || beginsWithEmptyCell(text);
            row.failure = badInput(R"(line {} looks like a row, but "{}" is not a length; a comment begins with "# ")",
                                   line_, line.firstWord().substr(0, 40));
        }
    }
}

void TypedRows::skip(std::string_view text, bool Gap::*as) {
    hidden_.inspect(text, line_);
    hidden_.requireNoneOf(lastOrder_);
    gap_.*as = true;
}

// A list in brackets may run over many lines. Words have no place in it, except in comments.
std::string TypedRows::joinUntilClosed(const TypedLine& first) {
    std::string joined(first.text);
    for (int open = first.openBrackets; open > 0;) {
        const auto text = input_.nextLine();
        if (!text) throw badInput("line {}: a bracket is never closed", line_);
        const std::string narrow = withAsciiDigits(*text);
        const TypedLine part(narrow);
        if (first.text.starts_with('{') && narrow.find("\":") != std::string::npos)
            throw badInput("line {} seems to begin JSON, and nothing may stand above that", line_);
        if (part.words() > 0 || !part.label.empty())
            throw badInput("line {}: only lengths may stand in the list that line {} opens", input_.lineNumber(),
                           line_);
        open += part.openBrackets;
        (joined += '\n') += part.text;
        if (joined.size() > longestLine || open > deepestNesting)
            throw badInput("line {}: a list is beyond the limits of {} and {} levels", line_, bytesInWords(longestLine),
                           deepestNesting);
    }
    return joined;
}

void TypedRows::readNumbers(const TypedLine& line) {
    if (line.cells.size() == 1) return readLoneNumber(line);
    if (!line.label.empty()) hidden_.inspect(line.label, line_);
    const std::vector<Number> numbers = line.numbers();
    const std::vector<std::size_t> levels =
        isPermutation(numbers) ? std::vector<std::size_t>(numbers.size(), 0) : gapLevels(line.cells);
    std::string marks = withoutSpaces(line.cells[1].gap);
    std::erase(marks, '"');
    const std::uint32_t style = styleOf(marks.empty() ? ' ' : marks[0], line.label);

    // A list of rows is a whole wall, so one on the next line is another.
    const bool isWall = std::ranges::max(levels) > 0 && (line.deepestBrackets > 1 || line_ != input_.lineNumber());
    gap_.endsList = gap_.endsList || isWall;
    std::vector<Number> row;
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        if (row.empty()) line_ += std::ranges::count(line.cells[index].gap, '\n');
        row.push_back(numbers[index]);
        if (index + 1 < numbers.size() && levels[index + 1] == 0) continue;
        if (row.size() == 1) throw loneNumber(line_);
        const std::size_t start = index + 1 - row.size();
        addRow(row, style).hasEmptyCorner = beginsWithEmptyCell(line.text);
        for (const Cell& cell : std::span(line.cells).subspan(start + 1, index - start))
            line_ += std::ranges::count(cell.gap, '\n');
        row.clear();
        gap_.endsList = index + 1 < numbers.size() ? levels[index + 1] > 1 : isWall;
    }
}

// Just above a wall it may give the order or the height. Just below a row it could only be one run together.
void TypedRows::readLoneNumber(const TypedLine& line) {
    const bool followsRow =
        lastOrder_ != 0 && gap_.blankLines == 0 && !gap_.hasTitle && !gap_.hasRule && !gap_.endsList;
    if (line.label.empty() ? followsRow : TypedLine(line.label).kind == TypedLine::Kind::RowLabel)
        throw loneNumber(line_);
    heading_.reset();
    skip(line.text, &Gap::hasTitle);
    if (line.label.empty()) heading_ = {line.numbers().front(), line_};
}

TypedItem& TypedRows::add(TypedItem::Kind kind) {
    if (end_ == items_.size()) items_.emplace_back();
    TypedItem& item = items_[end_++];
    item.kind = kind;
    item.gap = std::exchange(gap_, {});
    item.heading = std::exchange(heading_, std::nullopt);
    item.line = line_;
    item.hasEmptyCorner = false;
    item.failure.reset();
    return item;
}

// Takes the numbers, and leaves a spare vector in their place.
TypedItem& TypedRows::addRow(std::vector<Number>& numbers, std::uint32_t style) {
    sawText_ = true;
    lastOrder_ = numbers.size();
    hidden_.requireNoneOf(lastOrder_);
    hidden_.forget();
    TypedItem& item = add(TypedItem::Kind::Row);
    item.numbers.swap(numbers);
    item.style = style;
    return item;
}

}  // namespace bricklayer
