#include "core/bands/native_marker.h"

#include <algorithm>

#include "core/cpu_dispatch.h"

namespace bricklayer {
namespace {

BRICKLAYER_HOT kernel::Marks markBand(const PieceTable& table, const Band& band, std::span<std::uint32_t> bits) {
    kernel::Marks total{0, NO_FLAW};
    std::ranges::fill(bits, 0);
    if (band.kind == Band::Kind::Rows) {
        auto* const flags = reinterpret_cast<std::uint8_t*>(bits.data());
        for (std::uint32_t place = 0; place < band.size; ++place) {
            kernel::flagLengths(table.row(int(band.from + place)), table.order, 0, 1, flags);
            if (kernel::takeFlags(flags, table.order, 0, 1) != table.order) return {total.count, place};
            total.count += table.order;
        }
        return total;
    }
    for (int row = 0; row < table.height(); ++row) {
        const kernel::Marks marks =
            kernel::markJoints(table.row(row), table.ringWidth, band.from, band.size, bits.data());
        total = {total.count + marks.count, std::min(total.flaw, marks.flaw)};
    }
    return total;
}

}  // namespace

kernel::Marks NativeMarker::mark(const Band& band) {
    BulkVector<std::uint32_t> bits;
    if (const std::scoped_lock lock(mutex_); !spareBits_.empty()) {
        bits = std::move(spareBits_.back());
        spareBits_.pop_back();
    }
    bits.resize(band.kind == Band::Kind::Rows ? table_.order / 4 + 1 : band.size / 32 + 1);
    const kernel::Marks marks = markBand(table_, band, bits);
    const std::scoped_lock lock(mutex_);
    spareBits_.push_back(std::move(bits));
    return marks;
}

}  // namespace bricklayer
