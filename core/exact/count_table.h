#pragma once

#include <cstdint>
#include <utility>

#include "core/count/tally.h"
#include "core/exact/mason.h"
#include "core/memory.h"

namespace bricklayer {

// For states of a partly laid wall, the number of ways to finish them.
class CountTable {
public:
    static constexpr std::size_t bytesPerState = 64;  // On average, with the empty places.

    explicit CountTable(std::uint64_t mostBytes) : mostBytes_(mostBytes) {}

    const Count* find(Mason::Key key) const {
        const Entry& entry = entries_[placeOf(key)];
        return entry.key == key ? &entry.count : nullptr;
    }

    // False if it is full.
    bool insert(Mason::Key key, Count count) {
        if (4 * ++used_ > 3 * entries_.size() && !grow()) return false;
        entries_[placeOf(key)] = {key, count};
        return true;
    }

private:
    struct Entry {
        Mason::Key key;
        Count count = 0;
    };

    // By the top bits, so that growing reads and writes in order.
    std::size_t placeOf(Mason::Key key) const {
        std::size_t place = key.low >> (64 - placeBits_);
        while (entries_[place].key != key && entries_[place].key != Mason::Key())
            place = (place + 1) & (entries_.size() - 1);
        return place;
    }

    bool grow() {
        if (2 * entries_.size() * sizeof(Entry) > mostBytes_) return false;
        const auto old = std::exchange(entries_, BulkVector<Entry>(std::size_t{1} << ++placeBits_));
        for (const Entry& entry : old)
            if (entry.key != Mason::Key()) entries_[placeOf(entry.key)] = entry;
        return true;
    }

    std::uint64_t mostBytes_;
    int placeBits_ = 8;
    std::size_t used_ = 0;
    BulkVector<Entry> entries_ = BulkVector<Entry>(std::size_t{1} << placeBits_);
};

}  // namespace bricklayer
