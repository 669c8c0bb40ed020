#include "core/count/estimate.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <bitset>
#include <cmath>
#include <mutex>
#include <random>

namespace bricklayer {
namespace {

using Positions = std::bitset<widthOf(largestEstimatedOrder) + 1>;

// The rows that avoid some positions: counted over sets of bricks, and then available by rank.
class FittingRows {
public:
    explicit FittingRows(const Problem& problem) : problem_(problem), memo_(std::size_t{1} << problem.order) {}

    std::uint64_t count(const Positions& taken) {
        taken_ = taken;
        ++epoch_;
        return completions(std::uint32_t(memo_.size() - 1), 0);
    }

    Positions joints(std::uint64_t rank) {
        Positions joints;
        int position = 0;
        for (auto unused = std::uint32_t(memo_.size() - 1); !std::has_single_bit(unused);) {
            int brick = 0;
            for (std::uint64_t ways = 0; rank >= ways;) {
                rank -= ways;
                ways = (unused >> brick++ & 1) != 0 ? completionsAfter(unused, position, brick) : 0;
            }
            unused ^= 1U << (brick - 1);
            position += brick;
            joints.set(position);
        }
        return joints;
    }

private:
    struct Entry {
        std::uint64_t epoch = 0;
        std::uint64_t ways = 0;
    };

    std::uint64_t completionsAfter(std::uint32_t unused, int position, int brick) {
        const int joint = position + brick;
        if (taken_[joint]) return 0;
        if (problem_.variant.balanced && (joint - 1) / problem_.height != problem_.order - std::popcount(unused))
            return 0;
        return completions(unused ^ 1U << (brick - 1), joint);
    }

    std::uint64_t completions(std::uint32_t unused, int position) {
        if ((unused & (unused - 1)) == 0) return 1;
        Entry& entry = memo_[unused];
        if (entry.epoch == epoch_) return entry.ways;
        std::uint64_t ways = 0;
        for (std::uint32_t left = unused; left != 0; left &= left - 1)
            ways += completionsAfter(unused, position, std::countr_zero(left) + 1);
        entry = {epoch_, ways};
        return ways;
    }

    Problem problem_;
    Positions taken_;
    std::vector<Entry> memo_;
    std::uint64_t epoch_ = 0;
};

class WallSampler {
public:
    WallSampler(const Problem& problem, std::uint64_t seed)
        : problem_(problem),
          levels_(problem.variant.symmetric ? problem.height / 2 : problem.height, FittingRows(problem)),
          random_(seed) {}

    // Its mean is the number of walls.
    double sample() { return problem_.isRuledOut() ? 0 : weigh({}, levels_.size()); }

private:
    double weigh(const Positions& taken, std::size_t rowsLeft) {
        if (rowsLeft == 0) return 1;
        const bool symmetric = problem_.variant.symmetric;
        FittingRows& rows = levels_[rowsLeft - 1];
        const std::uint64_t choices = rows.count(taken);
        if (choices == 0 || (rowsLeft == 1 && !symmetric)) return double(choices);

        // The last rows are cheap to try and seldom fit, so several are tried.
        const std::uint64_t tries = std::min<std::uint64_t>(choices, rowsLeft <= 3 && choices < 100'000 ? 24 : 1);
        std::uniform_int_distribution<std::uint64_t> anyRank(0, choices - 1);
        double sum = 0;
        for (std::uint64_t index = 0; index < tries; ++index) {
            const Positions joints = rows.joints(tries == choices ? index : anyRank(random_));
            const Positions mirror = symmetric ? mirrored(joints) : Positions();
            if ((joints & mirror).none()) sum += weigh(taken | joints | mirror, rowsLeft - 1);
        }
        // Any of the rows that are left could have been laid here, and of a mirrored pair either one.
        return sum * double(choices) / double(tries * rowsLeft * (symmetric ? 2 : 1));
    }

    Positions mirrored(const Positions& joints) const {
        Positions mirror;
        for (int position = 1; position < problem_.width(); ++position)
            mirror[problem_.width() - position] = joints[position];
        return mirror;
    }

    Problem problem_;
    std::vector<FittingRows> levels_;
    std::mt19937_64 random_;
};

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
    std::vector<std::vector<WallSampler>> samplers_;
    mutable std::mutex mutex_;
    double samples_ = 0;
    double mean_ = 0;
    double squares_ = 0;
};

}  // namespace

std::unique_ptr<Tally> startEstimate(const CountTask& task, std::uint64_t seed, int threads) {
    requireCountable(task, largestEstimatedOrder);
    return std::make_unique<Estimate>(task, seed, threads);
}

}  // namespace bricklayer
