#include "core/find/repeat_filter.h"

#include <utility>

#include "core/failure.h"
#include "core/words.h"

namespace bricklayer {

bool RepeatFilter::isNew(std::uint64_t fingerprint) {
    const std::uint64_t key = fingerprint | 1;  // 0 marks an empty place.
    Table& table = tables_[key >> (64 - tableBits)];
    std::uint64_t& place = table.placeOf(key);
    if (place == key) return false;
    place = key;
    if (4 * ++table.used > 3 * table.keys.size()) grow(table);
    ++remembered_;
    return true;
}

std::uint64_t& RepeatFilter::Table::placeOf(std::uint64_t key) {
    std::size_t index = homeOf(key);
    while (keys[index] != 0 && keys[index] != key) index = (index + 1) & (keys.size() - 1);
    return keys[index];
}

void RepeatFilter::grow(Table& table) {
    constexpr std::uint64_t alwaysAllowed = 4 * mebibyte;
    bytesGrown_ += table.keys.size() * sizeof(std::uint64_t);
    if (!mostBytes_ && bytesGrown_ > alwaysAllowed) mostBytes_ = alwaysAllowed + availableMemory() / 2;
    if (bytesGrown_ > mostBytes_.value_or(alwaysAllowed))
        throw resourceFailure(
            "too little memory to go on: telling new walls from the {} found so far takes {}, half of what was free",
            grouped(remembered_), bytesInWords(double(bytesGrown_)));

    const auto old = std::exchange(table.keys, BulkVector<std::uint64_t>(2 * table.keys.size(), 0));
    ++table.placeBits;
    for (const std::uint64_t key : old)
        if (key != 0) table.placeOf(key) = key;
}

}  // namespace bricklayer
