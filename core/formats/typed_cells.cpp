#include "core/formats/typed_cells.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <regex>

namespace bricklayer {
namespace {

// Beyond ASCII, the blocks of Latin-1 signs, general punctuation to box drawing, and CJK and full-width
// punctuation set numbers apart. All else is a letter.
std::size_t punctuationBytes(std::string_view text) {
    const auto lead = std::uint8_t(text[0]);
    if (lead < 0x80) return std::isalnum(lead) != 0 || lead == '?' ? 0 : 1;
    // In Latin-1 these bytes are letters, and what follows them is no part of them.
    if (text.size() < 2 || (std::uint8_t(text[1]) & 0xc0) != 0x80) return 0;
    if (lead == 0xc2) return 2;
    if (text.size() < 3 || (std::uint8_t(text[2]) & 0xc0) != 0x80) return 0;
    return lead == 0xe2 || text.starts_with("\xe3\x80") || text.starts_with("\xef\xbc") || text.starts_with("\xef\xbb")
               ? 3
               : 0;
}

std::size_t wordSize(std::string_view text) {
    std::size_t size = 0;
    while (size < text.size() && punctuationBytes(text.substr(size)) == 0) ++size;
    return size;
}

// A date, a time, or up to three numbers with points between them, unless more numbers follow in the same way.
std::size_t compoundSize(std::string_view text) {
    static const std::regex compound(R"(^(\d{4}[-/]\d\d[-/]\d\d|\d\d?[-/]\d\d?[-/]\d{4})(?![-/]?\d))"
                                     R"(|^\d\d?:\d\d(:\d\d)?(?!:?\d)|^\d+\.\d+(\.\d+)?(?!\.?\d))");
    const std::string_view head = text.substr(0, 40);
    const std::size_t mark = head.find_first_not_of("0123456789");
    if (mark == std::string_view::npos || std::string_view("-./:").find(head[mark]) == std::string_view::npos) return 0;
    std::match_results<std::string_view::const_iterator> match;
    return std::regex_search(head.begin(), head.end(), match, compound, std::regex_constants::match_continuous)
               ? match.length()
               : 0;
}

// Spreadsheets and NumPy write 3 as 3.0 or 3.000e+00. In "1.2.4.3" the points are separators.
std::optional<Cell> numberAt(std::string_view text) {
    for (const std::string_view digits : {text, text.substr(0, text.find_first_not_of("0123456789"))}) {
        double value = -1;
        const auto size = std::size_t(std::from_chars(digits.begin(), digits.end(), value).ptr - digits.begin());
        if (value >= 0 && value < 1e9 && value == std::floor(value) && wordSize(text.substr(size)) == 0 &&
            isDigit(text[size - 1]))
            return Cell{{}, text.substr(0, size), Number(value)};
    }
    return std::nullopt;
}

// `continuesRow` says that a number and a lone dash, point, slash or colon came just before.
Cell cellAt(std::string_view text, bool continuesRow) {
    if (!isDigit(text[0])) return {{}, text.substr(0, wordSize(text))};
    const std::size_t compound = continuesRow ? 0 : compoundSize(text);
    if (const auto number = numberAt(text); number && number->text.size() >= compound) return *number;
    return {{}, text.substr(0, compound + wordSize(text.substr(compound)))};
}

// A dash before a number is a minus sign, unless dashes are what sets the numbers apart.
void markNegatives(std::vector<Cell>& cells) {
    for (std::size_t index = 0; index < cells.size(); ++index) {
        Cell& cell = cells[index];
        if (!cell.number || !cell.gap.ends_with('-') || cell.gap.ends_with("--")) continue;
        if (index > 0 ? cell.gap == "-" : cells.size() > 1 && cells[1].gap == "-") continue;
        cell.gap.remove_suffix(1);
        cell = {cell.gap, {cell.text.data() - 1, cell.text.size() + 1}};
    }
}

// In "1,00;5,00" every other gap is a decimal comma. No length begins with 0, which tells it from "1,2;2,1".
void joinDecimalCommas(std::vector<Cell>& cells) {
    bool hasZeros = false;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const bool isFraction = index % 2 == 1;
        if (!cells[index].number || (cells[index].gap == ",") != isFraction) return;
        hasZeros = hasZeros || (isFraction && cells[index].text.starts_with('0'));
    }
    if (!hasZeros || cells.size() % 2 != 0) return;
    for (std::size_t index = 0; index < cells.size(); index += 2) {
        const Cell whole = cells[index];
        const Cell fraction = cells[index + 1];
        cells[index / 2] = {
            whole.gap, {whole.text.begin(), fraction.text.end()}, fraction.number == 0U ? whole.number : std::nullopt};
    }
    cells.resize(cells.size() / 2);
}

}  // namespace

std::vector<Cell> splitIntoCells(std::string_view text) {
    std::vector<Cell> cells;
    for (std::size_t at = 0, gapStart = 0; at < text.size();) {
        if (const std::size_t bytes = punctuationBytes(text.substr(at)); bytes > 0) {
            at += bytes;
            continue;
        }
        const std::string_view gap = text.substr(gapStart, at - gapStart);
        const bool continuesRow =
            !cells.empty() && cells.back().number && gap.size() == 1 && gap.find_first_of("-./:") == 0;
        Cell& cell = cells.emplace_back(cellAt(text.substr(at), continuesRow));
        cell.gap = gap;
        gapStart = at += cell.text.size();
    }
    markNegatives(cells);
    joinDecimalCommas(cells);
    return cells;
}

std::string withAsciiDigits(std::string_view text) {
    std::string narrow;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view wide = text.substr(at, 3);
        const bool isWideDigit = wide >= "\xef\xbc\x90" && wide <= "\xef\xbc\x99";
        narrow += isWideDigit ? char(wide[2] - '\x90' + '0') : text[at];
        at += isWideDigit ? 2 : 0;
    }
    return narrow;
}

bool readPlainRow(std::string_view text, std::vector<Number>& numbers, char& separator) {
    constexpr std::size_t mostDigits = 5;
    numbers.clear();
    const char* at = text.begin();
    const char* const end = text.end();
    char mark = 0;
    while (at != end) {
        const char* const start = at;
        Number number = 0;
        for (; at != end && isDigit(*at); ++at) number = number * 10 + Number(*at - '0');
        if (at == start || std::size_t(at - start) > mostDigits) return false;
        numbers.push_back(number);
        if (at == end) break;
        if (mark == 0 && (*at == ' ' || *at == ',' || *at == ';' || *at == '\t')) mark = *at;
        if (mark == 0 || *at++ != mark) return false;
    }
    separator = mark;
    return numbers.size() >= 2;
}

}  // namespace bricklayer
