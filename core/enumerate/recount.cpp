#include "core/enumerate/recount.h"

#include <algorithm>

namespace bricklayer {
namespace {

std::vector<RowMask> rowsBeside(RowMask taken, std::span<const RowMask> rows) {
    std::vector<RowMask> fitting;
    std::ranges::copy_if(rows, std::back_inserter(fitting), [taken](RowMask row) { return (row & taken) == 0; });
    return fitting;
}

std::size_t setsThatFit(std::span<const RowMask> rows, int size) {
    if (size == 1) return rows.size();
    std::size_t sets = 0;
    for (std::size_t first = 0; first < rows.size(); ++first)
        sets += setsThatFit(rowsBeside(rows[first], rows.subspan(first + 1)), size - 1);
    return sets;
}

}  // namespace

kernel::RequestRecord recount(const Enumeration& enumeration, RowMask taken, int lowestBrick) {
    const RowTable& table = enumeration.table;
    const auto rows = rowsBeside(taken, std::span(table.masks).subspan(std::size_t(lowestBrick - 1) * table.chunkRows));
    // Of three rows only the last can start with the longest brick, and the kernel needs no list for that one.
    const auto candidates = std::ranges::count_if(rows, [&](RowMask row) {
        return enumeration.deviceRows < 3 || std::countr_zero(row) < enumeration.problem.order;
    });
    return {kernel::U32(candidates), kernel::U32(setsThatFit(rows, enumeration.deviceRows))};
}

}  // namespace bricklayer
