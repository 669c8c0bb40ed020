#include "core/formats/typed_line.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>
#include <regex>

namespace bricklayer {
namespace {

constexpr std::string_view openers = "([{";
constexpr std::string_view closers = ")]}";
constexpr std::string_view decimalDigits = "0123456789";

bool isDigit(char byte) { return byte >= '0' && byte <= '9'; }

// Beyond ASCII, the blocks of Latin-1 signs, general punctuation to box drawing, and CJK and full-width
// punctuation set numbers apart. All else is a letter.
std::size_t punctuationBytes(std::string_view text) {
    const auto lead = std::uint8_t(text[0]);
    if (lead < 0x80) return std::isalnum(lead) != 0 || lead == '?' ? 0 : 1;
    if (lead == 0xc2) return 2;
    return lead == 0xe2 || text.starts_with("\xe3\x80") || text.starts_with("\xef\xbc") || text.starts_with("\xef\xbb")
               ? 3
               : 0;
}

// "Row 1:", "rho2 =", "3)" or "array" before a bracket. A colon between digits may be a separator instead.
std::size_t labelSize(std::string_view text) {
    static const std::regex label(R"(^\s*(\d{1,5}[.)]\s+(?=\S+\s*\S)|[A-Za-z][\w.]*(?=[(\[{])))");
    const std::string_view head = text.substr(0, std::min<std::size_t>(text.find('\n'), 200));
    std::size_t size = head.find_last_of("=:") + 1;
    if (size > 0) {
        // In "1 2 4 3 = 10" the row is before the sign, and must not be skipped.
        const TypedLine before(head.substr(0, size - 1));
        const bool isRowLike = before.kind == TypedLine::Kind::Damaged || before.kind == TypedLine::Kind::Numbers;
        const bool hasOnlyColons =
            std::ranges::count(head, ':') > 1 && head.find_first_not_of("0123456789: ") == std::string_view::npos;
        if (hasOnlyColons || (isRowLike && before.numbers.size() > 1)) size = 0;
    }
    std::match_results<std::string_view::const_iterator> match;
    return std::regex_search(head.begin() + size, head.end(), match, label) ? size + match.length() : size;
}

// A date is one word, not three numbers.
std::size_t dateSize(std::string_view text) {
    static const std::regex date(R"(^(\d{4}[-/]\d\d[-/]\d\d|\d\d?[./]\d\d?[./]\d{4})(?![-./]?\d))");
    const std::string_view head = text.substr(0, 12);
    std::match_results<std::string_view::const_iterator> match;
    const bool possible = head.find_first_of("-./") <= 4;
    return possible && std::regex_search(head.begin(), head.end(), match, date) ? match.length() : 0;
}

std::size_t tokenSize(std::string_view text) {
    std::size_t size = 0;
    while (size < text.size() && punctuationBytes(text.substr(size)) == 0) ++size;
    return size;
}

struct NumberToken {
    Number value;
    std::size_t size;
};

// Spreadsheets and NumPy write 3 as 3.0 or 3.000e+00. In "1.2.4.3" the points are separators.
std::optional<NumberToken> numberAt(std::string_view text) {
    if (!isDigit(text[0]) || dateSize(text) > 0) return std::nullopt;
    for (const std::string_view digits : {text, text.substr(0, text.find_first_not_of(decimalDigits))}) {
        double value = -1;
        const auto size = std::size_t(std::from_chars(digits.begin(), digits.end(), value).ptr - digits.begin());
        if (value >= 0 && value < 1e9 && value == std::floor(value) && tokenSize(text.substr(size)) == 0 &&
            isDigit(text[size - 1]))
            return NumberToken{Number(value), size};
    }
    return std::nullopt;
}

bool startsWithShifts(std::string_view text) {
    static const std::regex label(R"(^\W*shifts\b)", std::regex::icase);
    const std::string_view head = text.substr(0, 40);
    return std::regex_search(head.begin(), head.end(), label);
}

}  // namespace

TypedLine::TypedLine(std::string_view text) {
    const bool isShifts = startsWithShifts(text);
    const std::size_t label = isShifts ? text.find_first_of("tT") + 2 : labelSize(text);
    hasLabel = label > 0;
    const bool isComment = text.starts_with("# ") || text.starts_with("% ") || text.starts_with("// ");

    bool hasProse = false;
    std::size_t gapStart = label;
    for (std::size_t at = label; at < text.size();) {
        const std::string_view rest = text.substr(at);
        if (const std::size_t bytes = punctuationBytes(rest); bytes > 0) {
            openBrackets += int(std::ranges::count(openers, rest[0]) - std::ranges::count(closers, rest[0]));
            deepestBrackets = std::max(deepestBrackets, openBrackets);
            at += bytes;
            continue;
        }
        const std::string_view gap = text.substr(gapStart, at - gapStart);
        const bool isNegative = gap.ends_with('-') && (gap.size() > 1 ? gap[gap.size() - 2] != '-' : numbers.empty());
        if (const auto number = numberAt(rest); number && !isNegative) {
            numbers.push_back(number->value);
            gaps.push_back(gap);
            at += number->size;
        } else {
            const std::string_view word = rest.substr(0, std::max(dateSize(rest), tokenSize(rest)));
            if (words++ == 0) firstWord = isNegative ? text.substr(at - 1, word.size() + 1) : word;
            hasProse = hasProse || (word.size() >= 2 && word.find_first_of(decimalDigits) == std::string_view::npos);
            at += word.size();
        }
        gapStart = at;
    }

    const std::size_t cells = numbers.size() + words;
    const auto couldBeLengths = std::size_t(std::ranges::count_if(numbers, [&](Number n) { return n <= cells + 1; }));
    // Words of prose count for more than stray letters.
    const bool isMostlyLengths = hasProse ? couldBeLengths > words : couldBeLengths > 0 && 2 * couldBeLengths >= words;
    if (cells == 0 && !hasLabel)
        kind = text.find_first_of("-+_*~\xe2") == std::string_view::npos ? Kind::Blank : Kind::Rule;
    else if (isShifts && !numbers.empty())
        kind = words == 0 ? Kind::Shifts : Kind::Damaged;
    else if (isComment)
        kind = words == 0 && !hasLabel ? Kind::CommentedOut : Kind::Title;
    else if (words == 0 && !numbers.empty())
        kind = Kind::Numbers;
    else
        kind = isMostlyLengths ? Kind::Damaged : Kind::Title;
}

bool readPlainRow(std::string_view text, std::vector<Number>& numbers) {
    constexpr std::size_t mostDigits = 5;
    numbers.clear();
    const char* at = text.begin();
    const char* const end = text.end();
    for (char separator = 0; at != end;) {
        const char* const start = at;
        Number number = 0;
        for (; at != end && isDigit(*at); ++at) number = number * 10 + Number(*at - '0');
        if (at == start || std::size_t(at - start) > mostDigits) return false;
        numbers.push_back(number);
        if (at == end) break;
        if (separator == 0 && (*at == ' ' || *at == ',' || *at == ';' || *at == '\t')) separator = *at;
        if (separator == 0 || *at++ != separator) return false;
    }
    return numbers.size() >= 2;
}

}  // namespace bricklayer
