#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "core/find/search.h"
#include "core/ordered_work.h"

namespace bricklayer {

// Remembers the fingerprint of every wall of a run, in 11 to 22 bytes each.
//
// A fingerprint's top bits choose one of many flat tables. Each doubles by itself, so growing never needs
// twice the memory; and the millions a second that a GPU delivers go into them on all cores.
class RepeatFilter {
public:
    // By default it may take half of the memory that is available once it has become large.
    explicit RepeatFilter(std::optional<std::uint64_t> mostBytes = {}) : mostBytes_(mostBytes) {}

    // For each find, whether it repeats an earlier one. Throws if it can remember no more.
    const std::vector<bool>& sift(std::span<const Find> finds);

private:
    static constexpr int tableBits = 6;

    struct alignas(128) Table {
        // The next bits down, so that doubling reads and writes in order.
        std::size_t homeOf(std::uint64_t key) const { return key << tableBits >> (64 - placeBits); }
        std::uint64_t& placeOf(std::uint64_t key);
        int placeBitsNeeded() const;
        void takeArrivals(std::span<const Find> finds);

        int placeBits = 4;
        std::size_t used = 0;
        BulkVector<std::uint64_t> keys = BulkVector<std::uint64_t>(std::size_t{1} << placeBits, 0);
        std::vector<std::uint32_t> arrivals;  // Finds, by their place in the batch. Afterwards, those that repeat.
    };

    void requireRoomForArrivals();

    std::array<Table, 1 << tableBits> tables_;
    std::optional<std::uint64_t> mostBytes_;
    std::vector<bool> isRepeat_;
    OrderedWork work_;
};

}  // namespace bricklayer
