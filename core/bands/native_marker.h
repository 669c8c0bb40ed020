#pragma once

#include <mutex>

#include "core/bands/piece_table.h"

namespace bricklayer {

// Marks bands on the threads that ask, any number at once. Of a band of rows, the flaw is the place of the first bad
// one.
class NativeMarker {
public:
    explicit NativeMarker(const PieceTable& table) : table_(table) {}

    kernel::Marks mark(const Band& band);

private:
    const PieceTable& table_;
    std::mutex mutex_;
    std::vector<BulkVector<std::uint32_t>> spareBits_;
};

}  // namespace bricklayer
