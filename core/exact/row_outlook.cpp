#include "core/exact/row_outlook.h"

#include <numeric>

#include "kernels/random.h"

namespace bricklayer {

RowOutlook::RowOutlook(const Problem& problem, std::span<const int> lengthOfKind,
                       const std::vector<bool>& isPinnedJoint)
    : blockSize_(problem.variant == Variant{.balanced = true} ? problem.height : 0),
      joints_(problem.order - 1),
      lengthOfKind_(lengthOfKind),
      isPinnedJoint_(isPinnedJoint) {}

std::uint64_t RowOutlook::digestOf(int kind) { return kernel::scramble(kind + 1); }

bool RowOutlook::canFinish(Row row, int nextKind) {
    constexpr int mostBricks = 17;
    constexpr std::size_t mostKnown = 1 << 22;
    if ((row.pins.empty() && blockSize_ == 0) || std::accumulate(row.loose.begin(), row.loose.end(), 0) > mostBricks)
        return true;
    if (known_.size() > mostKnown) known_.clear();
    return canFinishAfter(row, nextKind);
}

bool RowOutlook::canFinishAfter(Row row, int kind) {
    --row.loose[kind];
    const bool can =
        canFinish({row.loose, row.digest + digestOf(kind), row.pins, row.end + lengthOfKind_[kind], row.joints + 1});
    ++row.loose[kind];
    return can;
}

bool RowOutlook::canFinish(Row row) {
    for (; !row.pins.empty() && row.pins.front().start == row.end; ++row.joints) {
        row.end = row.pins.front().end();
        row.pins = row.pins.subspan(1);
    }
    if (row.pins.empty() && (blockSize_ == 0 || row.joints >= joints_)) return true;
    ++looks_;
    const std::uint64_t key = row.digest + kernel::scramble(~std::uint64_t(row.end));
    if (const auto known = known_.find(key); known != known_.end()) return known->second;
    const int limit = row.pins.empty() ? int(isPinnedJoint_.size()) - 1 : row.pins.front().start;
    bool can = false;
    for (int kind = 0; !can && kind < std::ssize(row.loose) && row.end + lengthOfKind_[kind] <= limit; ++kind) {
        const int joint = row.end + lengthOfKind_[kind];
        const bool isFree = !isPinnedJoint_[joint] || (joint == limit && !row.pins.empty());
        can = row.loose[kind] > 0 && isFree && (blockSize_ == 0 || (joint - 1) / blockSize_ == row.joints) &&
              canFinishAfter(row, kind);
    }
    return known_[key] = can;
}

}  // namespace bricklayer
