#include "core/find/repeat_filter.h"

namespace bricklayer {

bool RepeatFilter::isNew(std::uint64_t fingerprint) {
    const std::uint64_t key = fingerprint | 1;  // 0 marks an empty place.
    std::uint64_t& place = placeOf(key);
    if (place == key) {
        ++repeatsInARow_;
        return false;
    }
    repeatsInARow_ = 0;
    if (remembered_ < capacity_) {
        place = key;
        if (2 * ++remembered_ > table_.size()) grow();
    }
    return true;
}

std::uint64_t& RepeatFilter::placeOf(std::uint64_t key) {
    std::size_t index = homeOf(key);
    while (table_[index] != 0 && table_[index] != key) index = (index + 1) & (table_.size() - 1);
    return table_[index];
}

void RepeatFilter::grow() {
    const auto old = std::exchange(table_, BulkVector<std::uint64_t>(table_.size() * 4, 0));
    for (const std::uint64_t key : old)
        if (key != 0) placeOf(key) = key;
}

}  // namespace bricklayer
