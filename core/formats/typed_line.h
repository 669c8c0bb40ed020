#pragma once

#include <string_view>
#include <vector>

#include "core/formats/wall_builder.h"

namespace bricklayer {

// What a line of typed text is, judged from that line alone.
struct TypedLine {
    enum class Kind {
        Blank,
        Rule,          // Dashes and the like.
        Title,         // Mostly words.
        CommentedOut,  // Numbers after a comment sign.
        Shifts,        // A corral's.
        Numbers,       // After an optional label, nothing but numbers and punctuation.
        Damaged,       // Mostly numbers, but not all.
    };

    explicit TypedLine(std::string_view text);

    Kind kind = Kind::Blank;
    bool hasLabel = false;
    std::vector<Number> numbers;
    std::vector<std::string_view> gaps;  // The punctuation before each number.
    std::string_view firstWord;
    std::size_t words = 0;
    int openBrackets = 0;
    int deepestBrackets = 0;
};

// The fast path: true if the line is at least two numbers with the same gap between them, and little else.
bool readPlainRow(std::string_view text, std::vector<Number>& numbers);

}  // namespace bricklayer
