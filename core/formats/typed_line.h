#pragma once

#include "core/formats/typed_cells.h"

namespace bricklayer {

// What a line of typed text is, judged from that line alone.
struct TypedLine {
    enum class Kind {
        Blank,
        Filler,  // Punctuation only, such as a spreadsheet's empty row or a page break.
        Rule,    // Dashes and the like.
        Comment,
        RowLabel,  // "Row 2:", with the row below it.
        Label,     // Anything else that ends as a label does. It may head a row or a wall.
        Title,
        ColumnHeads,  // R's "[,1] [,2]".
        Shifts,       // A corral's.
        Numbers,      // Between an optional label and an optional comment, only numbers and punctuation.
        Damaged,      // Mostly numbers, but not all.
    };

    explicit TypedLine(std::string_view whole);

    std::vector<Number> numbers() const;
    std::size_t words() const;
    std::string_view firstWord() const;

    Kind kind = Kind::Blank;
    std::string_view text;  // Without its comment.
    std::string_view label;
    std::vector<Cell> cells;  // After the label.
    int openBrackets = 0;
    int deepestBrackets = 0;

private:
    void readAfter(std::size_t labelSize);
    Kind kindWithoutCells(bool hasComment) const;
    bool isMostlyLengths() const;
};

}  // namespace bricklayer
