#include "core/enumerate/row_table.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace bricklayer {
namespace {

// Bit k of `unused` stands for brick k.
void listRows(unsigned unused, int position, RowMask joints, BulkVector<RowMask>& masks) {
    if (std::has_single_bit(unused)) {
        masks.push_back(joints);
        return;
    }
    for (unsigned left = unused; left != 0; left &= left - 1) {
        const int length = std::countr_zero(left);
        listRows(unused ^ 1U << length, position + length, joints | RowMask{1} << (position + length), masks);
    }
}

}  // namespace

RowTable::RowTable(int order) {
    constexpr std::uint32_t ordersOfFourBricks = 24;
    for (int factor = 2; factor < order; ++factor) chunkRows *= factor;
    bundleRows = std::min(chunkRows, ordersOfFourBricks);
    masks.reserve(std::size_t{chunkRows} * order);
    listRows((2U << order) - 2, 0, 0, masks);
    for (auto bundle = masks.begin(); bundle != masks.end(); bundle += bundleRows)
        prefixes.push_back(std::accumulate(bundle, bundle + bundleRows, ~RowMask{0}, std::bit_and<>()));
}

void bricksOfMask(RowMask mask, std::span<Length> bricks) {
    mask |= RowMask{1} << widthOf(int(bricks.size()));
    int previous = 0;
    for (Length& brick : bricks) {
        const int joint = std::countr_zero(mask);
        brick = Length(joint - std::exchange(previous, joint));
        mask &= mask - 1;
    }
}

}  // namespace bricklayer
