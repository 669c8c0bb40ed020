#include "core/find/repeat_filter.h"

#include <utility>

#include "core/failure.h"
#include "core/words.h"

namespace bricklayer {

const std::vector<bool>& RepeatFilter::sift(std::span<const Find> finds) {
    constexpr std::size_t fewestShared = 1 << 13;
    for (Table& table : tables_) table.arrivals.clear();
    for (std::uint32_t index = 0; index < finds.size(); ++index)
        tables_[finds[index].fingerprint >> (64 - tableBits)].arrivals.push_back(index);
    requireRoomForArrivals();

    const std::size_t tablesEach = finds.size() < fewestShared ? tables_.size() : 2;
    work_.run(
        tables_.size() / tablesEach,
        [&](std::size_t piece, std::size_t /*slot*/) {
            for (Table& table : std::span(tables_).subspan(piece * tablesEach, tablesEach)) table.takeArrivals(finds);
        },
        [](std::size_t /*piece*/, std::size_t /*slot*/) { return true; });
    isRepeat_.assign(finds.size(), false);
    for (const Table& table : tables_)
        for (const std::uint32_t index : table.arrivals) isRepeat_[index] = true;
    return isRepeat_;
}

void RepeatFilter::requireRoomForArrivals() {
    constexpr std::uint64_t alwaysAllowed = 4 * mebibyte;
    std::uint64_t bytes = 0;
    std::uint64_t remembered = 0;
    for (const Table& table : tables_) {
        bytes += sizeof(std::uint64_t) << table.placeBitsNeeded();
        remembered += table.used;
    }
    if (!mostBytes_ && bytes > alwaysAllowed) mostBytes_ = alwaysAllowed + availableMemory() / 2;
    if (bytes > mostBytes_.value_or(alwaysAllowed))
        throw resourceFailure(
            "too little memory to go on: telling new walls from the {} found so far takes {}, half of what was free",
            grouped(remembered), bytesInWords(double(bytes)));
}

// A table is at most three quarters full.
int RepeatFilter::Table::placeBitsNeeded() const {
    int bits = placeBits;
    while (4 * (used + arrivals.size()) > std::size_t{3} << bits) ++bits;
    return bits;
}

void RepeatFilter::Table::takeArrivals(std::span<const Find> finds) {
    constexpr std::size_t prefetchDistance = 16;
    if (const int bits = placeBitsNeeded(); bits != placeBits) {
        const auto old = std::exchange(keys, BulkVector<std::uint64_t>(std::size_t{1} << bits, 0));
        placeBits = bits;
        for (const std::uint64_t key : old)
            if (key != 0) placeOf(key) = key;
    }
    const auto prefetch = [&](std::size_t arrival) {
        if (arrival < arrivals.size()) __builtin_prefetch(&keys[homeOf(finds[arrivals[arrival]].fingerprint)]);
    };
    for (std::size_t arrival = 0; arrival < std::min(prefetchDistance, arrivals.size()); ++arrival) prefetch(arrival);
    std::size_t repeats = 0;
    for (std::size_t arrival = 0; arrival < arrivals.size(); ++arrival) {
        prefetch(arrival + prefetchDistance);
        const std::uint64_t key = finds[arrivals[arrival]].fingerprint | 1;  // 0 marks an empty place.
        if (std::exchange(placeOf(key), key) == key) arrivals[repeats++] = arrivals[arrival];
    }
    used += arrivals.size() - repeats;
    arrivals.resize(repeats);
}

std::uint64_t& RepeatFilter::Table::placeOf(std::uint64_t key) {
    std::size_t index = homeOf(key);
    while (keys[index] != 0 && keys[index] != key) index = (index + 1) & (keys.size() - 1);
    return keys[index];
}

}  // namespace bricklayer
