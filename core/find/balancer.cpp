#include "core/find/balancer.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "kernels/random.h"

namespace bricklayer {
namespace {

// Costs are in missing lengths. An evolution strategy chose these values at heights 12 to 22.
constexpr float zigzagCost = 0.65F;
constexpr float finalSquaresCost = 0.39F;
constexpr float finalCubesCost = 0.4F;
constexpr float tieBreakingNoise = 0.02F;
constexpr float dearestSwapTaken = 0.004F;
constexpr float urgencyRaise = 1.15F;
constexpr float urgencyKept = 0.08F;
constexpr float raisesPerFadeWhenHot = 24;
constexpr float raisesPerFadeWhenCool = 10;
constexpr float historyRaise = 0.003F;
constexpr float historyKept = 0.94F;
constexpr int raisesPerHistoryFade = 256;
constexpr int coolingsInBudget = 16;

// Arithmetic on numbers too close to zero is very slow.
float faded(float weight, float kept) { return weight * kept + 1e-12F; }

}  // namespace

Balancer::Balancer(const Problem& problem, std::uint64_t seed, std::uint64_t attempt)
    : order_(problem.order),
      height_(problem.height),
      firstBlock_(problem.variant.corral ? 0 : 1),
      random_(kernel::randomStateOf(seed, attempt)),
      coolingSteps_(std::uint64_t{4} * height_ * height_ * height_ * height_),
      offsets_(std::size_t(height_) * (order_ + 2)),
      rowsAt_(std::size_t(order_) * height_),
      cells_(std::size_t(height_) * 2 * height_),
      moments_(height_) {
    for (int length = 0; length < 2 * height_; ++length) {
        const int fromMean = 2 * length - order_ - 1;
        momentsOfLength_.push_back({fromMean * fromMean, fromMean * fromMean * fromMean});
    }
    for (int row = 0; row < height_; ++row) {
        for (int block = 0; block < order_; ++block) setOffset(row, block, block % 2 == 1 ? row : height_ - 1 - row);
        if (firstBlock_ == 1) {
            offsets_[row * (order_ + 2) + 1] = height_ - 1;
            offsets_[row * (order_ + 2) + order_ + 1] = 0;
        }
        // Taking away a whole permutation makes every length missing and the moments relative.
        for (int length = 1; length <= order_; ++length) {
            cells_[cellOf(row, length)].count = 1;
            countBrick(row, length, -1);
        }
        for (int block = 0; block < order_; ++block)
            countBrick(row, height_ + offsetOf(row, block + 1) - offsetOf(row, block), 1);
    }
}

bool Balancer::hasGivenUp() const { return steps_ >= coolingsInBudget * coolingSteps_; }

void Balancer::advance(std::uint64_t steps) {
    for (; steps > 0 && !isSolved() && !hasGivenUp(); --steps, ++steps_) {
        if (steps_ % 64 == 0) cool();
        step();
    }
}

void Balancer::cool() {
    const float cooled = std::min(1.0F, float(steps_) / float(coolingSteps_));
    const float strength = std::sqrt(cooled + 0.01F) / float(4 * height_);
    squaresCost_ = finalSquaresCost * strength;
    cubesCost_ = finalCubesCost * strength / float(2 * height_);
    raisesPerFade_ = int(raisesPerFadeWhenHot + (raisesPerFadeWhenCool - raisesPerFadeWhenHot) * cooled);
}

void Balancer::step() {
    const int cell = missing_[kernel::randomBelow(&random_, std::uint32_t(missing_.size()))];
    const int row = cell / (2 * height_);
    const Swap swap = cheapestSwap(row, cell % (2 * height_));
    if (swap.cost >= dearestSwapTaken) return raiseWeight(cell);
    const int partner = rowsAt_[swap.block * height_ + swap.offset];
    move(partner, swap.block, offsetOf(row, swap.block));
    move(row, swap.block, swap.offset);
}

Balancer::Swap Balancer::cheapestSwap(int row, int length) {
    Swap cheapest{.cost = std::numeric_limits<float>::max()};
    for (int block = firstBlock_; block < order_; ++block) {
        const int now = offsetOf(row, block);
        for (const int offset :
             {offsetOf(row, block - 1) + length - height_, offsetOf(row, block + 1) + height_ - length}) {
            // A long jump always breaks the zigzag.
            if (offset < 0 || offset >= height_ || (offset - now) * (offset - now) > 4 * height_) continue;
            const float noise = tieBreakingNoise * float(kernel::nextRandom(&random_)) * 0x1p-32F;
            const float cost =
                costOfMove(row, block, offset) + costOfMove(rowsAt_[block * height_ + offset], block, now) + noise;
            if (cost < cheapest.cost) cheapest = {block, offset, cost};
        }
    }
    return cheapest;
}

float Balancer::costOfMove(int row, int block, int offset) const {
    const int before = offsetOf(row, block - 1);
    const int after = offsetOf(row, block + 1);
    const int shift = offset - offsetOf(row, block);
    const int left = height_ + offsetOf(row, block) - before;
    const int right = height_ + after - offsetOf(row, block);
    float cost = zigzagCost * float(shift * (before + after)) / float(height_);
    if (left + shift == right) return cost;  // The two bricks only flip.

    const auto growth = [&](int Moments::*moment) {
        const int now = moments_[row].*moment;
        return float(std::abs(now + momentsOfLength_[left + shift].*moment + momentsOfLength_[right - shift].*moment -
                              momentsOfLength_[left].*moment - momentsOfLength_[right].*moment) -
                     std::abs(now));
    };
    const auto weightIf = [&](int length, int count) {
        const Cell& cell = cells_[cellOf(row, length)];
        return cell.count == count && length <= order_ ? 1 + cell.urgency + cell.history : 0;
    };
    cost += squaresCost_ * growth(&Moments::squares) + cubesCost_ * growth(&Moments::cubes);
    cost += left == right ? weightIf(left, 2) : weightIf(left, 1) + weightIf(right, 1);
    return cost - weightIf(left + shift, 0) - (left + shift == right - shift ? 0 : weightIf(right - shift, 0));
}

void Balancer::move(int row, int block, int offset) {
    const auto countBothBricks = [&](int change) {
        countBrick(row, height_ + offsetOf(row, block) - offsetOf(row, block - 1), change);
        countBrick(row, height_ + offsetOf(row, block + 1) - offsetOf(row, block), change);
    };
    countBothBricks(-1);
    setOffset(row, block, offset);
    countBothBricks(1);
}

void Balancer::setOffset(int row, int block, int offset) {
    int* const offsets = &offsets_[row * (order_ + 2) + 1];
    offsets[block] = offset;
    if (block == 0) offsets[order_] = offset;
    if (block == order_ - 1) offsets[-1] = offset;
    rowsAt_[block * height_ + offset] = row;
}

void Balancer::countBrick(int row, int length, int change) {
    moments_[row].squares += change * momentsOfLength_[length].squares;
    moments_[row].cubes += change * momentsOfLength_[length].cubes;
    Cell& cell = cells_[cellOf(row, length)];
    cell.count += change;
    if (length > order_) return;
    if (cell.count == 0) {
        cell.placeInMissing = int(missing_.size());
        missing_.push_back(cellOf(row, length));
    } else if (cell.count == change) {
        cells_[missing_.back()].placeInMissing = cell.placeInMissing;
        missing_[cell.placeInMissing] = missing_.back();
        missing_.pop_back();
    }
}

void Balancer::raiseWeight(int cell) {
    cells_[cell].urgency += urgencyRaise;
    cells_[cell].history += historyRaise;
    if (++raisesSinceFade_ >= raisesPerFade_) {
        raisesSinceFade_ = 0;
        for (Cell& each : cells_) each.urgency = faded(each.urgency, urgencyKept);
    }
    if (++raises_ % raisesPerHistoryFade == 0)
        for (Cell& each : cells_) each.history = faded(each.history, historyKept);
}

void Balancer::readRows(std::span<Length> bricks) const {
    for (int place = 0; place < height_; ++place) {
        const int row = rowsAt_[firstBlock_ * height_ + place];
        for (int block = 0; block < order_; ++block)
            bricks[place * order_ + block] = Length(height_ + offsetOf(row, block + 1) - offsetOf(row, block));
    }
}

}  // namespace bricklayer
