#pragma once

#include <cstdint>
#include <vector>

namespace bricklayer {

// Where a search stands: all attempts below these have been taken, in their order.
struct FindProgress {
    std::uint64_t attempts = 0;
    std::uint64_t repeatsInARow = 0;
};

// A first row that an enumeration is not done with, by its place in the shard.
struct OpenFirstRow {
    std::uint64_t place = 0;
    std::vector<std::uint32_t> cursor;  // Where a producer has got to under it; empty if none has begun.
};

// All that an enumeration still has to do.
struct Backlog {
    std::uint64_t nextFirstRow = 0;  // None from here on has been begun.
    std::vector<OpenFirstRow> open;
    std::vector<std::uint32_t> requestRows;  // Of the requests that were produced, but whose walls are not written.
};

struct Progress {
    FindProgress find;
    Backlog backlog;
};

}  // namespace bricklayer
