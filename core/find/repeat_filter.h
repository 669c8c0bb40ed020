#pragma once

#include <cstdint>
#include <vector>

#include "core/memory.h"

namespace bricklayer {

constexpr std::size_t wallsRemembered = 4'000'000;
constexpr std::uint64_t mostRepeatsInARow = 100'000;

// Remembers the fingerprints of the first walls. A GPU delivers millions a second, so the table is
// flat and the caller can prefetch.
class RepeatFilter {
public:
    explicit RepeatFilter(std::size_t capacity = wallsRemembered) : capacity_(capacity) {}

    bool isNew(std::uint64_t fingerprint);
    void prefetch(std::uint64_t fingerprint) const { __builtin_prefetch(&table_[homeOf(fingerprint)]); }
    bool isExhausted() const { return repeatsInARow_ >= mostRepeatsInARow; }

private:
    std::size_t homeOf(std::uint64_t fingerprint) const { return fingerprint >> 1 & (table_.size() - 1); }
    std::uint64_t& placeOf(std::uint64_t key);
    void grow();

    std::size_t capacity_;
    std::size_t remembered_ = 0;
    std::uint64_t repeatsInARow_ = 0;
    BulkVector<std::uint64_t> table_ = BulkVector<std::uint64_t>(1 << 11, 0);
};

}  // namespace bricklayer
