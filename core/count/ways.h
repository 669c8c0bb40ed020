#pragma once

#include <cstdint>
#include <span>
#include <variant>

#include "core/count/slab_finder.h"
#include "core/count/slab_store.h"
#include "core/count/tally.h"

namespace bricklayer {

// A number for each state of a slab, in cells as narrow as a bound on them allows.
class Ways {
public:
    Ways(SlabStore& store, std::uint64_t size, Count bound, int value);  // That of its first state.
    ~Ways();  // NOLINT(bugprone-exception-escape): the variant always has a value.
    Ways(const Ways&) = delete;
    Ways& operator=(const Ways&) = delete;

    // What another slab gives along an edge. That is the earlier one if the edge `comesIn`.
    void add(const Ways& other, const Slabs::Shape& shape, const Slabs::Move& move, bool comesIn);

    Count largest() const;
    Count dot(const Ways& other, const std::vector<bool>& filter) const;  // Over those equal stretches that pass.

private:
    SlabStore& store_;
    std::variant<std::span<std::uint16_t>, std::span<std::uint32_t>, std::span<std::uint64_t>, std::span<Count>> cells_;
};

}  // namespace bricklayer
