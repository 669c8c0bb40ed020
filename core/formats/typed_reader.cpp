#include "core/formats/typed_reader.h"

#include <algorithm>

#include "core/formats/typed_line.h"
#include "core/words.h"

namespace bricklayer {
namespace {

bool isPermutation(std::span<const Number> numbers) {
    std::vector<bool> seen(numbers.size() + 1, false);
    return std::ranges::all_of(numbers, [&](Number number) {
        const bool isNew = number >= 1 && number <= numbers.size() && !seen[number];
        if (isNew) seen[number] = true;
        return isNew;
    });
}

std::string withoutSpaces(std::string_view gap) {
    std::string marks(gap);
    std::erase_if(marks, [](char mark) { return mark == ' ' || mark == '\t'; });
    return marks;
}

// For each gap of a line that holds several rows: 0 within a row, 1 between rows, more between walls.
// Closing brackets decide if there are any; otherwise the kinds of gap, in their order of appearance.
std::vector<std::size_t> gapLevels(const TypedLine& line) {
    std::vector<std::size_t> levels(line.gaps.size(), 0);
    for (std::size_t index = 1; index < levels.size(); ++index)
        levels[index] = std::ranges::count_if(line.gaps[index],
                                              [](char mark) { return mark == ')' || mark == ']' || mark == '}'; });
    if (std::ranges::max(levels) > 0) return levels;

    std::vector<std::string> kinds;
    for (std::size_t index = 1; index < levels.size(); ++index) {
        const std::string marks = withoutSpaces(line.gaps[index]);
        levels[index] = std::ranges::find(kinds, marks) - kinds.begin();
        if (levels[index] == kinds.size() && kinds.size() < 3) kinds.push_back(marks);
    }
    return levels;
}

class TypedReader {
public:
    TypedReader(Input& input, WallBuilder& builder) : input_(input), builder_(builder) {}

    void readAll() {
        while (const auto text = input_.nextLine()) {
            line_ = input_.lineNumber();
            if (text->empty())
                endWall();
            else if (readPlainRow(*text, plainRow_))
                addRow(plainRow_);
            else
                readLine(*text);
        }
        endWall();
    }

private:
    void readLine(std::string_view text) {
        if (text.find('\0') != std::string_view::npos) throw badInput("line {}: this is not text", line_);
        TypedLine line(text);
        std::string joined;
        if (line.openBrackets > 0 && line.words == 0 && line.deepestBrackets <= deepestNesting) {
            joined = joinUntilClosed(text, line.openBrackets);
            line = TypedLine(joined);
        }
        if (line.deepestBrackets > deepestNesting)
            throw badInput("line {}: nested deeper than the limit of {}", line_, deepestNesting);

        switch (line.kind) {
            case TypedLine::Kind::Damaged: throw damaged(line);
            case TypedLine::Kind::Numbers: readNumbers(line); break;
            case TypedLine::Kind::Shifts: builder_.setShifts(line.numbers); break;
            case TypedLine::Kind::Rule:
                // A rule under the first row is a table's; one that first comes later parts two walls.
                rulesPartRows_ = rulesPartRows_ || builder_.height() == 1;
                if (!rulesPartRows_) endWall();
                break;
            case TypedLine::Kind::Title: readTitle(line); break;
            case TypedLine::Kind::CommentedOut: break;
            case TypedLine::Kind::Blank: endWall(); break;
        }
    }

    // A line that starts with numbers and is at least half numbers is a row gone wrong, if the rows
    // beside it have as many bricks as it has cells.
    void readTitle(const TypedLine& line) {
        const bool isSuspect = line.words > 0 && line.numbers.size() >= std::max<std::size_t>(line.words, 2) &&
                               line.gaps[0].data() < line.firstWord.data();
        const std::size_t cells = line.numbers.size() + line.words;
        if (isSuspect && builder_.height() > 0 && cells == std::size_t(builder_.order())) throw damaged(line);
        endWall();
        if (isSuspect) suspect_.emplace(cells, damaged(line));
    }

    Failure damaged(const TypedLine& line) const {
        return badInput("line {} looks like a row, but \"{}\" is not a length", line_, line.firstWord.substr(0, 40));
    }

    // A list in brackets may run over many lines. Comments and other words have no place in it.
    std::string joinUntilClosed(std::string_view first, int open) {
        std::string joined(first);
        while (open > 0) {
            const auto text = input_.nextLine();
            if (!text) throw badInput("line {}: a bracket is never closed", line_);
            const TypedLine part(*text);
            if (part.words > 0 || part.hasLabel)
                throw badInput("line {}: only lengths may stand in the list that line {} opens", input_.lineNumber(),
                               line_);
            open += part.openBrackets;
            (joined += '\n') += *text;
            if (joined.size() > longestLine || open > deepestNesting)
                throw badInput("line {}: a list is beyond the limits of {} and {} levels", line_,
                               bytesInWords(longestLine), deepestNesting);
        }
        return joined;
    }

    void readNumbers(const TypedLine& line) {
        const std::span<const Number> numbers = line.numbers;
        if (numbers.size() == 1) {
            if (line.hasLabel) return endWall();  // "Width: 21"
            if (builder_.height() > 0) throw loneNumber(line_);
            heading_ = {numbers[0], line_};
            return;
        }
        if (isPermutation(numbers)) return addRow(numbers);

        const std::vector<std::size_t> levels = gapLevels(line);
        const std::size_t firstLine = line_;
        std::size_t start = 0;
        for (std::size_t index = 1; index <= numbers.size(); ++index) {
            if (index < numbers.size() && levels[index] == 0) continue;
            line_ += std::ranges::count(line.gaps[start], '\n');
            addRow(numbers.subspan(start, index - start));
            for (++start; start < index; ++start) line_ += std::ranges::count(line.gaps[start], '\n');
            if (index < numbers.size() && levels[index] > 1) endWall();
        }
        // A nested list is a whole wall, so one on the next line is another.
        if (line.deepestBrackets > 1 || line_ != firstLine) endWall();
    }

    static Failure loneNumber(std::size_t line) {
        return badInput("line {} is a lone number beside the rows: set the lengths of a row apart", line);
    }

    void addRow(std::span<const Number> numbers) {
        if (suspect_ && suspect_->first == numbers.size()) throw Failure(suspect_->second);
        builder_.addRow(numbers, line_);
    }

    // A lone number just above a wall may give its order or height. Any other could be a row run together.
    void endWall() {
        const auto heading = std::exchange(heading_, std::nullopt);
        if (heading && builder_.height() > 0 && heading->first != Number(builder_.order()) &&
            heading->first != Number(builder_.height()))
            throw loneNumber(heading->second);
        builder_.finishWall(line_);
        rulesPartRows_ = false;
        suspect_.reset();
    }

    Input& input_;
    WallBuilder& builder_;
    std::size_t line_ = 0;
    std::vector<Number> plainRow_;
    std::optional<std::pair<Number, std::size_t>> heading_;
    std::optional<std::pair<std::size_t, Failure>> suspect_;
    bool rulesPartRows_ = false;
};

}  // namespace

void readTyped(Input& input, WallBuilder& builder) { TypedReader(input, builder).readAll(); }

}  // namespace bricklayer
