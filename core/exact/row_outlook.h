#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>
#include <utility>
#include <vector>

#include "core/wall/problem.h"

namespace bricklayer {

// Whether a row could be finished if it were alone with the wall's pins. Most dead ends of a wall with many pins, or
// of a balanced one, are of this sort, and they would otherwise be met again under every choice for the other rows.
class RowOutlook {
public:
    // The row has so many joints, the last at `end`, and `loose` bricks of each kind left.
    struct Row {
        std::span<std::int16_t> loose;  // Changed, and put back.
        std::uint64_t digest = 0;       // Of the bricks that it has used, and of which row it is.
        std::span<const Pin> pins;      // Still to come.
        int end = 0;
        int joints = 0;
    };

    RowOutlook(const Problem& problem, std::span<const int> lengthOfKind, const std::vector<bool>& isPinnedJoint);

    // It looks only at rows with few bricks left, and so may give true wrongly. It depends on its argument alone.
    bool canFinish(Row row, int nextKind);

    std::uint64_t takeLooks() { return std::exchange(looks_, 0); }  // At states of rows, since the last call.
    static std::uint64_t digestOf(int kind);

private:
    bool canFinish(Row row);
    bool canFinishAfter(Row row, int kind);

    int blockSize_;  // 0 unless joints have their blocks.
    int joints_;
    std::uint64_t looks_ = 0;
    std::span<const int> lengthOfKind_;
    const std::vector<bool>& isPinnedJoint_;
    std::unordered_map<std::uint64_t, bool> known_;
};

}  // namespace bricklayer
