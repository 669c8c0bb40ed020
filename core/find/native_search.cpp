#include "core/find/native_search.h"

namespace bricklayer {
namespace {

constexpr std::uint32_t stepsPerSlice = 1 << 18;

}  // namespace

NativeSearch::NativeSearch(const SearchTask& task)
    : task_(task),
      attemptsPerBatch_(1 + std::uint64_t(2 * stepsPerSlice / expectedSteps(task.problem))),
      strand_(planSearch(task.problem)) {}

bool NativeSearch::beginBatch(AttemptSupply& supply, Demand demand) {
    batch_ = {supply.take(attemptsPerBatch_, demand.attemptLimit), {}, WallBatch(task_.problem)};
    current_ = batch_.range.begin;
    batch_.walls.resize(batch_.range.end - batch_.range.begin);
    return current_ < batch_.range.end;
}

SliceReport NativeSearch::slice(AttemptSupply& supply, Demand demand) {
    SliceReport report;
    report.idle = current_ == batch_.range.end && !beginBatch(supply, demand);
    if (report.idle) return report;

    for (std::uint32_t steps = 0; steps < stepsPerSlice && current_ < batch_.range.end;) {
        const std::span<Length> bricks = batch_.walls.bricksOf(batch_.finds.size());
        if (!strand_.isActive()) strand_.start(task_.seed, task_.shard.item(current_), bricks);
        steps += strand_.advance(stepsPerSlice - steps);
        if (strand_.isActive()) break;
        ++current_;
        if (strand_.state().phase == kernel::Stable) {
            completeWall(task_.problem, bricks);
            batch_.finds.push_back({strand_.state().attempt, strand_.state().fingerprint, batch_.finds.size()});
        }
    }
    report.strand = sampleOf(strand_.state());
    if (current_ == batch_.range.end) report.batch = endBatch();
    return report;
}

std::optional<FoundBatch> NativeSearch::giveUp(Demand /*demand*/) {
    batch_.isGivenUp = true;
    return current_ == batch_.range.end ? std::nullopt : std::optional(endBatch());
}

FoundBatch NativeSearch::endBatch() {
    current_ = batch_.range.end;
    batch_.walls.resize(batch_.finds.size());
    return std::move(batch_);
}

std::optional<std::uint64_t> fingerprintOfAttempt(const SearchTask& task, std::uint64_t place) {
    NativeStrand strand(planSearch(task.problem));
    BulkVector<Length> bricks(task.problem.brickCount());
    for (strand.start(task.seed, task.shard.item(place), bricks); strand.isActive();) strand.advance(stepsPerSlice);
    return strand.state().phase == kernel::Stable ? std::optional(strand.state().fingerprint) : std::nullopt;
}

Wall findFirstWall(const Problem& problem, std::uint64_t seed) {
    NativeSearch search({problem, seed});
    AttemptSupply supply;
    for (Demand demand;;) {
        const SliceReport report = search.slice(supply, demand);
        if (report.idle) ++demand.attemptLimit;
        if (report.batch && !report.batch->finds.empty())
            return Wall::copyOf(report.batch->walls[0], Origin{BRICKLAYER_VERSION, problem.variant.options(), seed,
                                                               report.batch->finds[0].attempt});
    }
}

}  // namespace bricklayer
