#include "core/formats/table_columns.h"

#include <algorithm>
#include <numeric>

namespace bricklayer {
namespace {

using TableRow = std::span<const Number>;

bool countsFrom(Number first, TableRow numbers) {
    return numbers.size() >= 2 && std::ranges::all_of(numbers, [&](Number number) { return number == first++; });
}

bool isCleanRow(const TypedItem& item) { return item.kind == TypedItem::Kind::Row && !item.failure; }

// For the table whose first row is `ahead`. Under an empty corner, the first column names the rows in any way.
ExtraColumns extraColumns(TypedRows& rows, std::size_t ahead, bool hasCorner) {
    if (!isCleanRow(rows.peek(ahead)) || isPermutation(rows.peek(ahead).numbers)) return {};
    const bool hasSecond =
        isCleanRow(rows.peek(ahead + 1)) && rows.peek(ahead + 1).numbers.size() == rows.peek(ahead).numbers.size();
    // One bare row is no table: "1 2 3 6" is likelier a slip than a sum.
    if (!hasSecond && ahead == 0 && !rows.peek().gap.hasTitle) return {};
    const TableRow first = rows.peek(ahead).numbers;
    const TableRow second = hasSecond ? TableRow(rows.peek(ahead + 1).numbers) : first;
    // "1 1 2 3" over "2 1 3 1" are rows of the same lengths, and no numbered ones.
    const bool isNumbered =
        hasCorner || (first[0] <= 1 && second[0] == first[0] + 1 && !std::ranges::is_permutation(first, second));
    for (const bool hasRowNumbers : {false, true}) {
        for (const auto sums : {ExtraColumns::Sums::None, ExtraColumns::Sums::Last, ExtraColumns::Sums::First}) {
            const ExtraColumns extra{hasRowNumbers, sums};
            // With two lengths, "1 2 3" would be a row and its sum.
            const std::size_t fewestCells = (hasRowNumbers ? 1 : 0) + (sums == ExtraColumns::Sums::None ? 2 : 4);
            if (extra.any() && first.size() >= fewestCells && (isNumbered || !hasRowNumbers) && extra.addsUp(first) &&
                extra.addsUp(second) && (hasCorner || !isPermutation(second)) &&
                (isPermutation(extra.lengthsOf(first)) || isPermutation(extra.lengthsOf(second))))
                return extra;
        }
    }
    return {};
}

// Column numbers from 0 are never a row. Those from 1 would be, so they count only over extra columns.
bool isColumnNumbers(TypedRows& rows) {
    const bool isFromZero = countsFrom(0, rows.peek().numbers);
    if (!isFromZero && !countsFrom(1, rows.peek().numbers)) return false;
    if (!isCleanRow(rows.peek(1)) || (rows.peek(1).gap.blankLines != 0 && !rows.peek().hasEmptyCorner)) return false;
    const ExtraColumns extra = extraColumns(rows, 1, rows.peek().hasEmptyCorner);
    return extra.lengthsOf(rows.peek(1).numbers).size() == rows.peek().numbers.size() &&
           (isFromZero || extra.hasRowNumbers || (extra.any() && rows.peek().failure));
}

}  // namespace

TableRow ExtraColumns::lengthsOf(TableRow cells) const {
    cells = cells.subspan((hasRowNumbers ? 1 : 0) + (sums == Sums::First ? 1 : 0));
    return cells.first(cells.size() - (sums == Sums::Last ? 1 : 0));
}

bool ExtraColumns::addsUp(TableRow cells) const {
    if (sums == Sums::None) return true;
    const TableRow lengths = lengthsOf(cells);
    return std::accumulate(lengths.begin(), lengths.end(), std::uint64_t{0}) ==
           (sums == Sums::Last ? cells.back() : cells[hasRowNumbers ? 1 : 0]);
}

void TableColumns::recognise(TypedRows& rows) {
    if (extra_.any() && continues(rows.peek()) && (nextRowNumber_ || !isPermutation(rows.peek().numbers))) return;
    bool hasCorner = rows.peek().gap.hasEmptyCorner;
    // The row numbered 0 may itself count 0, 1, 2 and so on.
    const bool isFirstRow = countsFrom(0, rows.peek().numbers) && extraColumns(rows, 0, hasCorner).hasRowNumbers;
    if (!isFirstRow && isColumnNumbers(rows)) {
        hasCorner = rows.peek().hasEmptyCorner;
        const Gap above = rows.peek().gap;
        rows.pop();
        rows.peek().gap = above;
        rows.peek().gap.hasTitle = true;
    }
    extra_ = extraColumns(rows, 0, hasCorner);
    cells_ = rows.peek().numbers.size();
    nextRowNumber_ = hasCorner || !extra_.hasRowNumbers ? std::nullopt : std::optional(rows.peek().numbers.front());
}

bool TableColumns::continues(const TypedItem& row) const {
    return !row.failure && row.numbers.size() == cells_ && extra_.addsUp(row.numbers) &&
           row.numbers[0] == nextRowNumber_.value_or(row.numbers[0]);
}

TableRow TableColumns::lengthsOf(const TypedItem& row) {
    if (!extra_.any()) return row.numbers;
    if (nextRowNumber_ && row.numbers[0] <= 1) nextRowNumber_ = row.numbers[0];  // Each wall may start again.
    if (!continues(row))
        throw badInput("line {} does not fit the rows above it, which have {} cells{}{}", row.line, cells_,
                       extra_.hasRowNumbers ? ", the first numbering them" : "",
                       extra_.sums == ExtraColumns::Sums::None ? "" : ", one with their sum");
    if (nextRowNumber_) ++*nextRowNumber_;
    return extra_.lengthsOf(row.numbers);
}

}  // namespace bricklayer
