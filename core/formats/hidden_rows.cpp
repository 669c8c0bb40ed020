#include "core/formats/hidden_rows.h"

#include <algorithm>
#include <charconv>

namespace bricklayer {
namespace {

// The numbers that a cell begins with: "5cm" gives 5, and "1.2.3" all three.
std::vector<Number> leadingNumbers(const Cell& cell) {
    if (cell.number) return {*cell.number};
    std::vector<Number> numbers;
    for (std::string_view rest = cell.text;;) {
        Number number = 0;
        const auto [end, error] = std::from_chars(rest.begin(), rest.end(), number);
        if (error != std::errc()) return numbers;
        numbers.push_back(number);
        rest = {end, rest.end()};
        if (!rest.starts_with('.')) return numbers;
        rest.remove_prefix(1);
    }
}

std::size_t countUpTo(const std::vector<Number>& sorted, std::size_t order) {
    return std::ranges::upper_bound(sorted, order) - std::ranges::upper_bound(sorted, 0U);
}

}  // namespace

void HiddenRows::inspect(std::string_view text, std::size_t line) {
    const std::vector<Cell> cells = splitIntoCells(text);
    std::vector<Number> all;
    std::vector<Number> sideBySide;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const std::vector<Number> numbers = leadingNumbers(cells[index]);
        all.insert(all.end(), numbers.begin(), numbers.end());
        const bool hasNeighbour =
            (index > 0 && cells[index - 1].number) || (index + 1 < cells.size() && cells[index + 1].number);
        if (cells[index].number ? hasNeighbour : cells.size() == 1 && numbers.size() > 1)
            sideBySide.insert(sideBySide.end(), numbers.begin(), numbers.end());
    }

    // "2 4 three one": it begins as a row, is half numbers, and has a cell for each brick.
    if (all.size() >= 2 && cells[0].number && 2 * all.size() >= cells.size()) mark(cells.size(), line);

    // "2431": a row run together.
    const std::string_view last = cells.empty() ? "" : cells.back().text;
    if (std::ranges::all_of(last, isDigit) && last.find('1') != std::string_view::npos && last.size() > 2 &&
        (cells.size() == 1 || cells.back().gap.find_first_of(":=") != std::string_view::npos))
        for (std::size_t order = last.size() > 9 ? 10 : last.size(); order <= last.size(); ++order) mark(order, line);

    // More than half of the lengths side by side; or enough for a row among words, unless they number columns.
    const bool numbersColumns = std::ranges::is_sorted(all);
    std::ranges::sort(all);
    std::ranges::sort(sideBySide);
    for (std::size_t order = smallestOrder; order < 2 * all.size(); ++order)
        if (2 * countUpTo(sideBySide, order) > order ||
            (order > 3 && !numbersColumns && countUpTo(all, order) >= order))
            mark(order, line);
}

void HiddenRows::mark(std::size_t order, std::size_t line) {
    if (order > largestOrder) return;
    lineByOrder_.resize(std::max(lineByOrder_.size(), order + 1), 0);
    if (lineByOrder_[order] == 0) lineByOrder_[order] = line;
}

void HiddenRows::refuse(std::size_t order) const {
    throw badInput(
        "line {} could be a title or one of the rows of {} bricks beside it: mend it, or put \"# \" before the words "
        "or the line",
        lineByOrder_[order], order);
}

}  // namespace bricklayer
