#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/formats/wall_builder.h"

namespace bricklayer {

// A whole number or a word. A date, a time, a version, a fraction and a negative number are each one word.
struct Cell {
    std::string_view gap;  // The punctuation before it.
    std::string_view text;
    std::optional<Number> number;
};

std::vector<Cell> splitIntoCells(std::string_view text);

// The fast path: true if the line is at least two numbers with the same gap between them, and little else.
bool readPlainRow(std::string_view text, std::vector<Number>& numbers, char& separator);

// East Asian keyboards type full-width digits, U+FF10 to U+FF19.
std::string withAsciiDigits(std::string_view text);

inline bool isDigit(char byte) { return byte >= '0' && byte <= '9'; }

}  // namespace bricklayer
