#include "core/count/estimate.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <list>
#include <mutex>
#include <random>

namespace bricklayer {
namespace {

// The rows that avoid some positions and keep some pins: counted over sets of bricks, and then available by rank.
// Equal bricks are laid in the order of their numbers, so that each row arises once.
class FittingRows {
public:
    FittingRows(const Problem& problem, const Givens& bricks, std::span<const Pin> pins,
                const std::vector<std::uint8_t>& taken)
        : problem_(problem),
          lengths_(bricks.lengths()),
          pins_(pins),
          taken_(taken),
          memo_(std::size_t{1} << problem.order) {
        for (int brick = 1; brick < problem.order; ++brick)
            if (lengths_[brick] == lengths_[brick - 1]) repeats_ |= 1U << brick;
    }

    bool hasPins() const { return !pins_.empty(); }
    int firstPinStart() const { return pins_.front().start; }

    std::uint64_t count(int shift) {
        shift_ = shift;
        ++epoch_;
        return problem_.variant.corral && taken_[shift] != 0 ? 0 : completions(std::uint32_t(memo_.size() - 1), 0);
    }

    void readJoints(std::uint64_t rank, std::vector<int>& joints) {
        joints.assign(problem_.variant.corral ? 1 : 0, shift_);
        int offset = 0;
        for (auto unused = std::uint32_t(memo_.size() - 1); !std::has_single_bit(unused);) {
            int brick = -1;
            for (std::uint64_t ways = 0; rank >= ways;) {
                rank -= ways;
                ways = (nextBricks(unused) >> ++brick & 1) != 0 ? completionsAfter(unused, offset, brick) : 0;
            }
            unused ^= 1U << brick;
            offset += lengths_[brick];
            joints.push_back(positionOf(offset));
        }
    }

private:
    struct Entry {
        std::uint64_t epoch = 0;
        std::uint64_t ways = 0;
    };

    int positionOf(int offset) const { return offset + shift_ - (offset + shift_ >= width_ ? width_ : 0); }
    std::uint32_t nextBricks(std::uint32_t unused) const { return unused & ~(unused << 1 & repeats_); }

    // A ring with pins begins at the first, so none lies before its start.
    bool keepsPins(int offset, int length) const {
        const int start = offset + shift_;
        return std::ranges::all_of(pins_, [&](const Pin& pin) {
            return pin.start >= start + length || pin.end() <= start || (pin.start == start && pin.length == length);
        });
    }

    std::uint64_t completionsAfter(std::uint32_t unused, int offset, int brick) {
        const int end = offset + lengths_[brick];
        const int joint = positionOf(end);
        if (taken_[joint] != 0 || !keepsPins(offset, lengths_[brick])) return 0;
        if (problem_.variant.balanced) {
            const int laid = problem_.order - std::popcount(unused);
            const int block = problem_.variant.corral ? (shift_ + end) / problem_.height - shift_ / problem_.height - 1
                                                      : (joint - 1) / problem_.height;
            if (block != laid) return 0;
        }
        return completions(unused ^ 1U << brick, end);
    }

    std::uint64_t completions(std::uint32_t unused, int offset) {
        if ((unused & (unused - 1)) == 0) return keepsPins(offset, width_ - offset) ? 1 : 0;
        Entry& entry = memo_[unused];
        if (entry.epoch == epoch_) return entry.ways;
        std::uint64_t ways = 0;
        for (std::uint32_t left = nextBricks(unused); left != 0; left &= left - 1)
            ways += completionsAfter(unused, offset, std::countr_zero(left));
        entry = {epoch_, ways};
        return ways;
    }

    Problem problem_;
    int width_ = problem_.width();
    std::span<const int> lengths_;
    std::span<const Pin> pins_;
    const std::vector<std::uint8_t>& taken_;
    std::uint32_t repeats_ = 0;  // The bricks that are as long as the one before.
    std::vector<Entry> memo_;
    std::uint64_t epoch_ = 0;
    int shift_ = 0;
};

class WallSampler {
public:
    WallSampler(const Problem& problem, std::uint64_t seed)
        : problem_(problem),
          bricks_(problem.givens ? problem.givens : Givens::ofOrder(problem.order)),
          taken_(problem.width()),
          random_(seed) {
        // The last level is laid first, and those with pins must be.
        for (const bool pinned : {false, true})
            for (int row = 0; row < (problem.variant.symmetric ? problem.height / 2 : problem.height); ++row)
                if (bricks_->pinsOf(row).empty() != pinned)
                    levels_.emplace_back(problem, *bricks_, bricks_->pinsOf(row), taken_);
    }
    WallSampler(const WallSampler&) = delete;
    WallSampler& operator=(const WallSampler&) = delete;

    // Its mean is the number of walls.
    double sample() { return problem_.isRuledOut() ? 0 : weigh(levels_.size()); }

private:
    double weigh(std::size_t rowsLeft) {
        if (rowsLeft == 0) return 1;
        const bool symmetric = problem_.variant.symmetric;
        FittingRows& rows = levels_[rowsLeft - 1];
        // An open ring may begin anywhere, and arises once for each of its joints.
        const bool turns = problem_.variant.corral && !rows.hasPins();
        const int shift = turns ? int(random_() % taken_.size()) : problem_.variant.corral ? rows.firstPinStart() : 0;
        const std::uint64_t choices = rows.count(shift);
        // Any of the open rows that are left could have been laid here, and of a mirrored pair either one.
        const double weight = double(choices) * (turns ? double(taken_.size()) / problem_.order : 1) /
                              double(rows.hasPins() ? 1 : rowsLeft * (symmetric ? 2 : 1));
        if (choices == 0 || (rowsLeft == 1 && !symmetric)) return weight;

        // The last rows are cheap to try and seldom fit, so several are tried.
        const std::uint64_t tries = std::min<std::uint64_t>(choices, rowsLeft <= 3 && choices < 100'000 ? 24 : 1);
        std::uniform_int_distribution<std::uint64_t> anyRank(0, choices - 1);
        double sum = 0;
        std::vector<int> joints;
        for (std::uint64_t index = 0; index < tries; ++index) {
            rows.readJoints(tries == choices ? index : anyRank(random_), joints);
            for (std::size_t joint = 0, count = symmetric ? joints.size() : 0; joint < count; ++joint)
                joints.push_back(problem_.width() - joints[joint]);
            bool fits = true;
            for (const int joint : joints) fits = ++taken_[joint] == 1 && fits;
            if (fits) sum += weigh(rowsLeft - 1);
            for (const int joint : joints) --taken_[joint];
        }
        return sum * weight / double(tries);
    }

    Problem problem_;
    GivensPointer bricks_;
    std::vector<std::uint8_t> taken_;  // By position.
    std::vector<FittingRows> levels_;
    std::mt19937_64 random_;
};

constexpr int mostEstimatedRows = 64;

class Estimate : public Tally {
public:
    Estimate(const CountTask& task, std::uint64_t seed, int threads)
        : isRuledOut_(task.problem.isRuledOut()), samplers_(threads) {
        std::mt19937_64 seeds(seed);
        for (auto& samplers : samplers_)
            for (const Problem& term : task.terms()) samplers.emplace_back(term, seeds());
    }

    Slice slice(int thread) override {
        if (isRuledOut_) return {Slice::State::Finished};
        double sample = 0;
        for (WallSampler& sampler : samplers_[thread]) sample += sampler.sample() / double(samplers_[thread].size());
        // Welford's update.
        const std::scoped_lock lock(mutex_);
        const double deviation = sample - mean_;
        mean_ += deviation / ++samples_;
        squares_ += deviation * (sample - mean_);
        return {Slice::State::Working, 1};
    }

    std::optional<double> progress() const override { return std::nullopt; }

    std::optional<Answer> answer() const override {
        if (isRuledOut_) return Answer{"0", "0"};
        const std::scoped_lock lock(mutex_);
        if (samples_ < 2 || mean_ == 0) return std::nullopt;
        return Answer{fmt::format("{:.5g}", mean_),
                      fmt::format("{:.2g}", std::sqrt(squares_ / (samples_ - 1) / samples_))};
    }

private:
    bool isRuledOut_;
    std::vector<std::list<WallSampler>> samplers_;
    mutable std::mutex mutex_;
    double samples_ = 0;
    double mean_ = 0;
    double squares_ = 0;
};

}  // namespace

std::unique_ptr<Tally> startEstimate(const CountTask& task, std::uint64_t seed, int threads) {
    requireCountable(task, largestEstimatedOrder);
    const GivensPointer& givens = task.problem.givens;
    if ((task.upToMirror || task.problem.variant.symmetric) && givens &&
        (hasPins(givens.get()) || givens->allowsPalindromes()))
        throw badInput("symmetric walls are not estimated if they have pins, or if a row can be its own mirror image");
    if (task.problem.height > mostEstimatedRows)
        throw badInput("walls are estimated up to a height of {}", mostEstimatedRows);
    return std::make_unique<Estimate>(task, seed, threads);
}

}  // namespace bricklayer
