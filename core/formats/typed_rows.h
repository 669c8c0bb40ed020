#pragma once

#include "core/formats/hidden_rows.h"
#include "core/formats/input.h"
#include "core/formats/typed_line.h"

namespace bricklayer {

// What stands between two rows.
struct Gap {
    std::uint32_t blankLines = 0;
    bool hasTitle = false;  // Or a line of punctuation.
    bool hasRule = false;
    bool hasComment = false;      // Or a row's label.
    bool hasLabel = false;        // It may be a row's or a wall's.
    bool endsList = false;        // Brackets leave no doubt that a wall ends here.
    bool hasEmptyCorner = false;  // The line above begins with an empty cell, as over a column of row names.

    bool operator==(const Gap&) const = default;
};

// A number alone on the line above a row.
struct Heading {
    Number number = 0;
    std::size_t line = 0;
};

struct TypedItem {
    enum class Kind { Row, Shifts, Unreadable, End };

    Kind kind = Kind::End;
    Gap gap;  // Before it.
    std::optional<Heading> heading;
    std::size_t line = 0;
    std::vector<Number> numbers;
    std::uint32_t style = 0;  // The same for rows that are labelled and punctuated alike.
    bool hasEmptyCorner = false;

    // Why it is unreadable. A row has one if it has words too: then it can only be a table's column numbers.
    std::optional<Failure> failure;
};

// The rows of typed text, one by one, each with what stood before it.
class TypedRows {
public:
    explicit TypedRows(Input& input) : input_(input) {}

    // The next item, or one after it. References are good until the next call that looks further ahead.
    TypedItem& peek(std::size_t ahead = 0) {
        while (next_ + ahead >= end_) readMore();
        return items_[next_ + ahead];
    }
    void pop() { ++next_; }

    // The input, if nothing was read beyond the last item but one empty line, which this reads if it is next.
    Input* inputAfterBlankLine();

    // Whether there was anything but blank lines.
    bool sawText() const { return sawText_; }

private:
    void readMore();
    void readLine(std::string_view text);
    void readNumbers(const TypedLine& line);
    void readLoneNumber(const TypedLine& line);
    std::string joinUntilClosed(const TypedLine& first);
    void skip(std::string_view text, bool Gap::*as);
    TypedItem& add(TypedItem::Kind kind);
    TypedItem& addRow(std::vector<Number>& numbers, std::uint32_t style);

    Input& input_;
    std::vector<TypedItem> items_;  // Reused, so that a plain row allocates nothing.
    std::size_t next_ = 0;
    std::size_t end_ = 0;
    std::vector<Number> plainRow_;
    std::size_t line_ = 0;
    Gap gap_;
    std::optional<Heading> heading_;
    HiddenRows hidden_;
    std::size_t lastOrder_ = 0;
    bool sawText_ = false;
    bool hasFailed_ = false;
};

Failure loneNumber(std::size_t line);

}  // namespace bricklayer
