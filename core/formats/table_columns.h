#pragma once

#include "core/formats/typed_rows.h"

namespace bricklayer {

// The columns of a table that hold no lengths.
struct ExtraColumns {
    enum class Sums { None, Last, First };

    std::span<const Number> lengthsOf(std::span<const Number> cells) const;
    bool addsUp(std::span<const Number> cells) const;
    bool any() const { return hasRowNumbers || sums != Sums::None; }

    bool hasRowNumbers = false;  // They come before all else.
    Sums sums = Sums::None;
};

// Spreadsheets, pandas and R put more than lengths in a table: a line of column numbers above the rows, a
// column that numbers them, one that sums them. This tells from the first two rows which there are.
// It leaves a column out only if that turns rows that are no permutations into rows that are.
class TableColumns {
public:
    // Call where a table may begin. Pops the line of column numbers if there is one.
    void recognise(TypedRows& rows);

    bool hasExtras() const { return extra_.any(); }

    // Throws if the row breaks the table's pattern.
    std::span<const Number> lengthsOf(const TypedItem& row);

private:
    bool continues(const TypedItem& row) const;

    std::size_t cells_ = 0;
    ExtraColumns extra_;
    std::optional<Number> nextRowNumber_;  // Under a header's empty corner, they may be in any order.
};

}  // namespace bricklayer
