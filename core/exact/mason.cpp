#include "core/exact/mason.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include "core/wall/partial_wall.h"
#include "kernels/random.h"

namespace bricklayer {
namespace {

Mason::Key mixed(Mason::Key key) { return {kernel::scramble(key.low), kernel::scramble(key.high)}; }

Mason::Key keyOfNumber(std::uint64_t number) {
    return mixed({number + 0x9e3779b97f4a7c15, ~number * 0xd1342543de82ef95});
}

std::vector<int> differentLengths(const Givens& bricks) {
    std::vector<int> lengths;
    std::ranges::unique_copy(bricks.lengths(), std::back_inserter(lengths));
    return lengths;
}

}  // namespace

Mason::Mason(const Problem& problem, const Pairing& pairing, int mostOpenings)
    : problem_(problem),
      bricks_(problem.givens ? problem.givens : Givens::ofOrder(problem.order)),
      pairing_(pairing),
      mostOpenings_(mostOpenings),
      lastPosition_(pairing.empty() ? problem.width() - 1 : problem.width() / 2),
      lengthOfKind_(differentLengths(*bricks_)),
      isPinnedJoint_(problem.width()),
      outlook_(problem, lengthOfKind_, isPinnedJoint_),
      lanes_(problem.height) {
    for (const int length : lengthOfKind_) keyOfKind_.push_back(keyOfNumber(length));
    std::uint64_t pairingDigest = 0;
    for (int row = 0; row < problem.height; ++row) {
        if (pairing.empty()) {
            addRow(row, bricks_->pinsOf(row), 1);
            continue;
        }
        addRow(row, pinsWithMirror(problem, row, pairing[row]).value_or(std::vector<Pin>()),
               pairing[row] == row ? 2 : 1);
        pairingDigest = kernel::scramble(pairingDigest + pairing[row] + 1);
    }
    // Only a palindrome can have a joint in the very middle.
    if (!pairing.empty() && !bricks_->allowsPalindromes()) lastPosition_ = (problem.width() - 1) / 2;
    orderLikeRows();
    for (const Lane& lane : lanes_) stocks_[lane.stock].digest += keyOfNumber(lane.salt + lane.end);
    key_ = keyOfNumber(pairingDigest);
    for (const Stock& stock : stocks_) {
        key_ += mixed(stock.digest);
        jointsLeft_ += stock.jointsLeft;
    }
}

void Mason::addRow(int row, std::span<const Pin> pins, int bricksAStep) {
    const bool isCorral = problem_.variant.corral;
    const int width = problem_.width();
    Lane& lane = lanes_[row];
    lane.end = isCorral ? -1 : 0;
    lane.salt = kernel::scramble(kernel::scramble(pins.empty() ? -bricksAStep : row + 1));
    for (const Pin& pin : pins) {
        isPinnedJoint_[pin.start] = isPinnedJoint_[pin.end() % width] = true;
        if (!pairing_.empty() && 2 * pin.start >= width) continue;
        lane.pins.push_back(pin);
        if (pairing_.empty() ? pin.end() >= width : 2 * pin.end() > width) lane.closing = pin;
    }
    if (!pairing_.empty() && pairing_[row] < row) {
        lane.stock = lanes_[pairing_[row]].stock;
        return;
    }
    lane.stock = int(stocks_.size());
    Stock& stock = stocks_.emplace_back(Stock{std::vector<std::int16_t>(lengthOfKind_.size()), -1});
    const std::vector<int> loose = lengthsBeside(*bricks_, pins);
    for (const int length : loose)
        ++stock.counts[std::ranges::lower_bound(lengthOfKind_, length) - lengthOfKind_.begin()];
    for (int kind = 0; kind < std::ssize(lengthOfKind_); ++kind) {
        stock.counts[kind] = std::int16_t(stock.counts[kind] / bricksAStep);
        if (stock.counts[kind] > 0) stock.longest = kind;
    }
    stock.jointsLeft = bricksAStep == 2 ? problem_.order / 2 : problem_.order - (isCorral ? 0 : 1);
}

void Mason::orderLikeRows() {
    std::array<int, 2> previous{-1, -1};  // Palindromes are second.
    for (int row = 0; row < problem_.height; ++row) {
        const int partner = pairing_.empty() ? row : pairing_[row];
        if (!bricks_->pinsOf(row).empty() || !bricks_->pinsOf(partner).empty()) continue;
        lanes_[row].follows =
            partner < row ? partner : std::exchange(previous.at(!pairing_.empty() && partner == row ? 1 : 0), row);
    }
}

// The furthest that the lane's next brick can end. The wall's next joint cannot lie beyond.
int Mason::reachOf(const Lane& lane) const {
    const Stock& stock = stocks_[lane.stock];
    if (stock.jointsLeft == 0) return lastPosition_;
    const std::optional<int> pin = lane.nextPinStart();
    if (pin == lane.end) return !lane.isClosed() ? lane.pins[lane.nextPin].end() : lastPosition_;
    if (lane.end < 0 && lane.closing) return lane.closing->end() - problem_.width();
    int kind = stock.longest;
    // A ring must keep a brick that reaches over position 0 to its first joint.
    if (problem_.variant.corral && !lane.closing && lane.end >= 0) {
        if (kind < 0 || lengthOfKind_[kind] <= lane.joints.front()) return -1;
        int second = stock.counts[kind] > 1 ? kind : kind - 1;
        while (second >= 0 && stock.counts[second] == 0) --second;
        if (second < 0 || lengthOfKind_[second] <= lane.joints.front()) kind = second;
    }
    return std::min(lane.end + (kind < 0 ? 0 : lengthOfKind_[kind]), pin.value_or(lastPosition_));
}

void Mason::listSteps(std::vector<Step>& steps) {
    const int first = !taken_.empty() ? taken_.back().position + 1 : problem_.variant.corral ? 0 : 1;
    int last = lastPosition_ + 1 - jointsLeft_;
    for (const Lane& lane : lanes_) {
        last = std::min(last, reachOf(lane));
        if (last < first) return;
    }
    for (int row = 0; row < problem_.height; ++row) {
        const Lane& lane = lanes_[row];
        if (stocks_[lane.stock].jointsLeft == 0 || (lane.follows >= 0 && lanes_[lane.follows].joints.empty())) continue;
        int from = first;
        int to = !pairing_.empty() && pairing_[row] != row ? std::min(last, (problem_.width() - 1) / 2) : last;
        if (problem_.variant.balanced) {
            const int block = int(lane.joints.size()) * problem_.height + (problem_.variant.corral ? 0 : 1);
            from = std::max(from, block);
            to = std::min(to, block + problem_.height - 1);
        }
        listStepsOf(row, from, to, steps);
    }
}

void Mason::listStepsOf(int row, int first, int last, std::vector<Step>& steps) {
    const Lane& lane = lanes_[row];
    const std::optional<int> pin = lane.nextPinStart();
    const auto offer = [&](int kind, int position) {
        if (position >= first && position <= last) steps.push_back({row, kind, position});
    };
    if (lane.end < 0 && lane.closing) return offer(opening, lane.closing->end() - problem_.width());
    if (lane.end < 0) {
        for (int position = first; position <= std::min(last, first + mostOpenings_); ++position)
            if (!isPinnedJoint_[position] || position == pin) offer(opening, position);
        return;
    }
    if (pin == lane.end) {
        if (!lane.isClosed()) offer(pinned, lane.pins[lane.nextPin].end());
        return;
    }
    Stock& stock = stocks_[lane.stock];
    const RowOutlook::Row alone{stock.counts, stock.used + lane.salt, std::span(lane.pins).subspan(lane.nextPin),
                                lane.end, int(lane.joints.size())};
    int kind = bricks_->hasOwnLengths()
                   ? int(std::ranges::lower_bound(lengthOfKind_, first - lane.end) - lengthOfKind_.begin())
                   : first - lane.end - 1;
    for (; kind <= stock.longest && lane.end + lengthOfKind_[kind] <= last; ++kind) {
        const int position = lane.end + lengthOfKind_[kind];
        if (stock.counts[kind] == 0) continue;
        if ((position == pin || !isPinnedJoint_[position]) && outlook_.canFinish(alone, kind))
            steps.push_back({row, kind, position});
    }
}

void Mason::take(Step step) {
    taken_.push_back(step);
    lanes_[step.row].joints.push_back(step.position);
    move(step, 1);
}

void Mason::undo() {
    const Step step = taken_.back();
    taken_.pop_back();
    lanes_[step.row].joints.pop_back();
    move(step, -1);
}

void Mason::move(Step step, int direction) {
    Lane& lane = lanes_[step.row];
    Stock& stock = stocks_[lane.stock];
    key_ -= mixed(stock.digest);
    stock.digest -= keyOfNumber(lane.salt + lane.end);
    lane.end = !lane.joints.empty() ? lane.joints.back() : problem_.variant.corral ? -1 : 0;
    stock.digest += keyOfNumber(lane.salt + lane.end);
    if (step.kind == pinned) {
        lane.nextPin += direction;
    } else if (step.kind != opening) {
        stock.counts[step.kind] = std::int16_t(stock.counts[step.kind] - direction);
        direction > 0 ? stock.digest += keyOfKind_[step.kind] : stock.digest -= keyOfKind_[step.kind];
        stock.used += direction * RowOutlook::digestOf(step.kind);
        stock.longest = std::max(stock.longest, step.kind);
        while (stock.longest >= 0 && stock.counts[stock.longest] == 0) --stock.longest;
    }
    key_ += mixed(stock.digest);
    stock.jointsLeft -= direction;
    jointsLeft_ -= direction;
}

void Mason::readWall(Wall& wall) const {
    const int width = problem_.width();
    wall.order = problem_.order;
    wall.givens = problem_.givens;
    wall.bricks.resize(problem_.brickCount());
    wall.shifts.clear();
    thread_local std::vector<std::uint32_t> lengths;
    for (int row = 0; row < problem_.height; ++row) {
        const int shift = problem_.variant.corral ? lanes_[row].joints.front() : 0;
        if (problem_.variant.corral) wall.shifts.push_back(shift);
        lengths.clear();
        int end = shift;
        const auto layUpTo = [&](int joint) {
            if (joint > end) lengths.push_back(joint - std::exchange(end, joint));
        };
        std::ranges::for_each(lanes_[row].joints, layUpTo);
        if (!pairing_.empty()) {
            const std::vector<int>& mirrored = lanes_[pairing_[row]].joints;
            std::for_each(mirrored.rbegin(), mirrored.rend(), [&](int joint) { layUpTo(width - joint); });
        }
        layUpTo(shift + width);
        if (bricks_->hasOwnLengths())
            bricks_->number(lengths, wall.row(row));
        else
            std::ranges::copy(lengths, wall.row(row).begin());
    }
}

}  // namespace bricklayer
