#include "core/count/part_count.h"

namespace bricklayer {

PartCount::PartCount(Outline outline, SlabStore& store)
    : outline_(std::move(outline)), store_(store), states_(outline_.states()), slabs_(outline_.jobs().size()) {}

// Small jobs are taken several at a time, or the threads would do little but pass the counters about.
Tally::Slice PartCount::slice() {
    constexpr std::uint64_t statesInASlice = 1 << 21;
    constexpr std::uint64_t statesAtOnce = 1 << 18;
    const std::vector<Outline::Job>& jobs = outline_.jobs();
    Tally::Slice slice;
    for (std::size_t first = next_; slice.work < statesInASlice; first = next_) {
        if (first == jobs.size() || done_ < jobs[first].waitsFor) {
            slice.state = isFinished() ? Tally::Slice::State::Finished : Tally::Slice::State::Waiting;
            break;
        }
        std::size_t end = first;
        std::uint64_t states = 0;
        for (; end < std::min(jobs.size(), first + 64) && jobs[end].waitsFor == jobs[first].waitsFor &&
               states < statesAtOnce;
             ++end)
            states += jobs[end].size;
        if (!next_.compare_exchange_weak(first, end)) continue;
        for (std::size_t number = first; number < end; ++number) doJob(number);
        slice.work += states;
        done_ += end - first;
    }
    statesDone_ += slice.work;
    return slice;
}

void PartCount::doJob(std::size_t number) {
    const Outline::Job& job = outline_.jobs()[number];
    const std::span<const Outline::Read> reads = outline_.readsOf(job);
    Count bound = 0;
    for (const Outline::Read& read : reads) __builtin_prefetch(slabs_[read.job].ways.get());
    for (const Outline::Read& read : reads) bound = checkedSum(bound, slabs_[read.job].largest);
    auto ways = std::make_unique<Ways>(store_, job.size, bound, reads.empty() ? 1 : 0);
    for (const Outline::Read& read : reads) {
        ways->add(*slabs_[read.job].ways, read.shape, outline_.moveOf(read), job.kind == Outline::Job::Kind::Reach);
        finishReading(read.job);
    }
    if (job.kind != Outline::Job::Kind::Join) {
        slabs_[number].largest = ways->largest();
        slabs_[number].ways = std::move(ways);
        return;
    }
    const Count walls = ways->dot(*slabs_[job.reaching].ways, outline_.filterOf(job));
    finishReading(job.reaching);
    const std::scoped_lock lock(wallsMutex_);
    walls_ = checkedSum(walls_, walls);
}

void PartCount::finishReading(std::size_t number) {
    if (++slabs_[number].reads == outline_.jobs()[number].readers) slabs_[number].ways.reset();
}

}  // namespace bricklayer
