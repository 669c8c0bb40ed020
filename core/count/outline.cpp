#include "core/count/outline.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace bricklayer {
namespace {

// Drops the edges that lead to no wall of the part, and returns which slabs still do.
std::vector<bool> dropDeadEnds(Slabs& slabs, int cut) {
    std::vector<bool> isAlive(slabs.slabs.size());
    for (std::size_t number = 0; number < isAlive.size(); ++number) {
        const Slabs::Slab& slab = slabs.slabs[number];
        isAlive[number] = slab.isComplete && (slab.position > cut || slab.filter >= 0);
    }
    std::for_each(slabs.edges.rbegin(), slabs.edges.rend(), [&](const Slabs::Edge& edge) {
        if (isAlive[edge.later]) isAlive[edge.earlier] = true;
    });
    std::erase_if(slabs.edges, [&](const Slabs::Edge& edge) { return !isAlive[edge.later]; });
    return isAlive;
}

}  // namespace

Outline::Outline(Slabs slabs, int cut) : moves_(std::move(slabs.moves)), filters_(std::move(slabs.filters)) {
    const std::vector<bool> isAlive = dropDeadEnds(slabs, cut);
    const auto count = std::uint32_t(isAlive.size());
    std::vector<bool> meetsCut(count);
    for (const Slabs::Edge& edge : slabs.edges)
        if (slabs.slabs[edge.later].position > cut) meetsCut[edge.earlier] = true;

    std::vector<std::uint32_t> reaching(count);  // By slab, its jobs.
    std::vector<std::uint32_t> finishing(count);
    int layer = -1;
    const auto add = [&](std::uint32_t slab, Job::Kind kind) {
        const int ownLayer = kind == Job::Kind::Join ? -2 : slabs.slabs[slab].position;
        const auto waitsFor =
            std::exchange(layer, ownLayer) == ownLayer ? jobs_.back().waitsFor : std::uint32_t(jobs_.size());
        (kind == Job::Kind::Reach ? reaching : finishing)[slab] = std::uint32_t(jobs_.size());
        jobs_.push_back({slabs.slabs[slab].size, 0, 0, 0, waitsFor, reaching[slab], slabs.slabs[slab].filter, kind});
        if (kind == Job::Kind::Join) ++jobs_[reaching[slab]].readers;
    };
    const auto isBeforeCut = [&](std::uint32_t slab) { return slabs.slabs[slab].position <= cut; };
    for (std::uint32_t slab = 0; slab < count; ++slab)
        if (isAlive[slab] && isBeforeCut(slab)) add(slab, Job::Kind::Reach);
    for (std::uint32_t slab = count; slab-- > 0;)
        if (isAlive[slab] && !isBeforeCut(slab)) add(slab, Job::Kind::Finish);
    for (std::uint32_t slab = count; slab-- > 0;)
        if (isAlive[slab] && isBeforeCut(slab) && (meetsCut[slab] || slabs.slabs[slab].isComplete))
            add(slab, Job::Kind::Join);

    // The reads, sorted by their readers.
    const auto readerOf = [&](const Slabs::Edge& edge) -> Job& {
        return jobs_[isBeforeCut(edge.later) ? reaching[edge.later] : finishing[edge.earlier]];
    };
    for (const Slabs::Edge& edge : slabs.edges) ++readerOf(edge).endRead;
    for (std::uint32_t reads = 0; Job & job : jobs_)
        job.endRead = job.firstRead = std::exchange(reads, reads + job.endRead);
    reads_.resize(slabs.edges.size());
    for (const Slabs::Edge& edge : slabs.edges) {
        const std::uint32_t source = isBeforeCut(edge.later) ? reaching[edge.earlier] : finishing[edge.later];
        reads_[readerOf(edge).endRead++] = {source, edge.shape};
        ++jobs_[source].readers;
    }
}

std::uint64_t Outline::states() const {
    return std::accumulate(jobs_.begin(), jobs_.end(), std::uint64_t{0},
                           [](std::uint64_t sum, const Job& job) { return sum + job.size; });
}

// A slab's width is guessed from its mean, as if all states of a slab were alike.
double Outline::peakBytes() const {
    constexpr double boundOverMean = 30;
    struct Guess {
        double mean = 0;
        double bytes = 0;
        std::uint32_t reads = 0;
    };
    std::vector<Guess> guesses(jobs_.size());
    double live = 0;
    double peak = 0;
    const auto finishReading = [&](std::uint32_t job) {
        live -= ++guesses[job].reads == jobs_[job].readers ? guesses[job].bytes : 0;
    };
    for (std::size_t number = 0; number < jobs_.size(); ++number) {
        const Job& job = jobs_[number];
        Guess& guess = guesses[number];
        guess.mean = readsOf(job).empty() ? 1 : 0;
        for (const Read& read : readsOf(job)) {
            const Slabs::Move& move = moveOf(read);
            guess.mean += guesses[read.job].mean * double(move.steps.size()) /
                          (job.kind == Job::Kind::Reach ? move.toSize : move.fromSize);
        }
        const double bound = boundOverMean * guess.mean;
        guess.bytes = double(job.size) * (bound < 0x1p16 ? 2 : bound < 0x1p32 ? 4 : bound < 0x1p64 ? 8 : 16);
        peak = std::max(peak, live + guess.bytes);
        for (const Read& read : readsOf(job)) finishReading(read.job);
        if (job.kind == Job::Kind::Join)
            finishReading(job.reaching);
        else
            live += guess.bytes;
    }
    return peak + double(jobs_.size()) * (sizeof(Job) + 48) + double(reads_.size()) * sizeof(Read);
}

}  // namespace bricklayer
