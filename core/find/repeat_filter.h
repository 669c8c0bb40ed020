#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/memory.h"

namespace bricklayer {

// Remembers the fingerprint of every wall of a run, in 11 to 22 bytes each.
//
// A GPU delivers millions a second, so the tables are flat and the caller can prefetch. A fingerprint's top
// bits choose one of many tables, each of which doubles by itself: growing then never needs twice the memory.
class RepeatFilter {
public:
    // By default it may take half of the memory that is available once it has become large.
    explicit RepeatFilter(std::optional<std::uint64_t> mostBytes = {}) : mostBytes_(mostBytes) {}

    // Throws if it can remember no more.
    bool isNew(std::uint64_t fingerprint);

    void prefetch(std::uint64_t fingerprint) const {
        const Table& table = tables_[fingerprint >> (64 - tableBits)];
        __builtin_prefetch(&table.keys[table.homeOf(fingerprint)]);
    }

private:
    static constexpr int tableBits = 6;

    struct Table {
        // The next bits down, so that doubling reads and writes in order.
        std::size_t homeOf(std::uint64_t key) const { return key << tableBits >> (64 - placeBits); }
        std::uint64_t& placeOf(std::uint64_t key);

        int placeBits = 4;
        std::size_t used = 0;
        BulkVector<std::uint64_t> keys = BulkVector<std::uint64_t>(std::size_t{1} << placeBits, 0);
    };

    void grow(Table& table);

    std::array<Table, 1 << tableBits> tables_;
    std::optional<std::uint64_t> mostBytes_;
    std::uint64_t bytesGrown_ = 0;
    std::uint64_t remembered_ = 0;
};

}  // namespace bricklayer
