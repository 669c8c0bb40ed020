#include "core/count/exact_count.h"

#include <fmt/format.h>

#include <cmath>
#include <deque>
#include <utility>

#include "core/count/part_count.h"
#include "core/words.h"

namespace bricklayer {
namespace {

constexpr double roughBytesPerState = 3;
constexpr double smallerForAMark = 12;  // A part of one set, against what it is split from.

std::string purposeOf(const Problem& problem) {
    return fmt::format("an exact count of {}s of order {} and height {}", problem.variant.noun(), problem.order,
                       problem.height);
}

// All threads work on one part. Meanwhile one of them outlines the next.
class ExactCount : public Tally {
public:
    ExactCount(const CountTask& task, std::stop_token stop, std::uint64_t memory)
        : terms_(task.terms().size()), stop_(std::move(stop)), memory_(double(memory)) {
        for (const Problem& term : task.terms()) {
            const std::optional<CountPart> part = CountPart::whole(term, task.cut).shard(task.shard);
            if (!part || term.isRuledOut()) continue;
            toOutline_.push_back(*part);
            shares_ += part->share;
        }
    }

    Slice slice(int /*thread*/) override {
        std::unique_lock lock(mutex_);
        if (current_.count && current_.count->isFinished()) {
            walls_ = checkedSum(walls_, current_.count->walls());
            sharesDone_ += std::exchange(current_, {}).share;
        }
        if (!current_.count) current_ = std::exchange(next_, {});
        if (!next_.count && !isOutlining_ && !toOutline_.empty()) return outlineNext(lock);
        if (!current_.count) return {isFinished() ? Slice::State::Finished : Slice::State::Waiting};
        const std::shared_ptr<PartCount> count = current_.count;
        lock.unlock();
        const Slice slice = count->slice();
        return {slice.state == Slice::State::Finished ? Slice::State::Working : slice.state, slice.work};
    }

    std::optional<double> progress() const override {
        const std::scoped_lock lock(mutex_);
        return shares_ == 0
                   ? 1
                   : (sharesDone_ + (current_.count ? current_.share * current_.count->progress() : 0)) / shares_;
    }

    std::optional<Answer> answer() const override {
        const std::scoped_lock lock(mutex_);
        return isFinished() ? std::optional(Answer{fmt::to_string(walls_ / terms_), ""}) : std::nullopt;
    }

private:
    struct ReadyPart {
        std::shared_ptr<PartCount> count;
        double share = 0;
    };

    bool isFinished() const { return !current_.count && !next_.count && !isOutlining_ && toOutline_.empty(); }

    // Larger families would save little time, so a count that is split anyway leaves the rest of the memory alone.
    double roomFor(const CountPart& part) const {
        const bool hasSeveralSets = !part.families.empty() && part.families.back().size() != 1;
        return std::min(0.85 * memory_, hasSeveralSets ? 11.0 * 1024 * mebibyte : memory_);
    }

    // If it is stopped or throws, the count stays unfinished for good.
    Slice outlineNext(std::unique_lock<std::mutex>& lock) {
        const CountPart part = toOutline_.front();
        toOutline_.pop_front();
        isOutlining_ = true;
        lock.unlock();

        // The outline of what is far too large would itself take long.
        double bytes = roughPeakStates(part.problem) * roughBytesPerState;
        std::shared_ptr<PartCount> count;
        if (!part.families.empty() || bytes < 4 * roomFor(part) || bytes < 1024 * mebibyte) {
            Outline outline(findSlabs(part, stop_), part.cut);
            bytes = outline.peakBytes();
            if (bytes <= roomFor(part)) count = std::make_shared<PartCount>(std::move(outline), store_);
        }
        if (stop_.stop_requested()) return {Slice::State::Waiting};
        const std::vector<CountPart> pieces = count ? std::vector<CountPart>() : split(part, bytes);

        lock.lock();
        toOutline_.insert(toOutline_.begin(), pieces.begin(), pieces.end());
        next_ = {count, part.share};
        isOutlining_ = false;
        return {};
    }

    // A new mark first makes the states some times more.
    std::vector<CountPart> split(const CountPart& part, double bytes) const {
        const bool addsMark = part.families.empty() || part.families.back().size() == 1;
        CountPart marked = part;
        marked.families.emplace_back();
        std::vector<CountPart> pieces =
            part.split(std::size_t(std::ceil(std::min(1e6, bytes / roomFor(marked) * (addsMark ? 4 : 1.2)))));
        if (pieces.empty())
            throw resourceFailure("too little memory: the smallest part of {} needs about {}, and {} is available",
                                  purposeOf(part.problem), bytesInWords(bytes), bytesInWords(memory_));
        return pieces;
    }

    std::size_t terms_;
    std::stop_token stop_;
    double memory_;
    SlabStore store_;
    mutable std::mutex mutex_;
    std::deque<CountPart> toOutline_;
    bool isOutlining_ = false;
    ReadyPart current_;
    ReadyPart next_;
    double shares_ = 0;
    double sharesDone_ = 0;
    Count walls_ = 0;
};

}  // namespace

void requirePlausibleMemory(const Problem& problem) {
    const double rough =
        problem.isRuledOut() ? 0 : roughPeakStates(problem) * roughBytesPerState / (smallerForAMark * smallerForAMark);
    if (rough > double(availableMemory()))
        throw resourceFailure("too little memory: even in parts, {} needs {}, and {} is available", purposeOf(problem),
                              roughBytesInWords(rough), bytesInWords(double(availableMemory())));
}

bool isLongCount(const CountTask& task) {
    return task.fitsSlabs() && !task.problem.isRuledOut() && roughPeakStates(task.problem) > 1e10;
}

std::unique_ptr<Tally> startExactCount(const CountTask& task, const std::stop_token& stop, std::uint64_t memory) {
    requireCountable(task, largestCountedOrder);
    requirePlausibleMemory(task.problem);
    return std::make_unique<ExactCount>(task, stop, memory);
}

}  // namespace bricklayer
