#include "core/find/strand_search.h"

#include <bit>

#include "core/find/device_plan.h"
#include "core/find/native_search.h"

namespace bricklayer {
namespace {

constexpr double sliceSeconds = 0.02;
constexpr std::size_t mostBatchBytes = 32 * mebibyte;
constexpr std::size_t mostStagedBytes = 256 * mebibyte;
constexpr std::size_t sampledWalls = 16;

}  // namespace

using kernel::U32;
using kernel::U64;

StrandSearch::StrandSearch(const SearchTask& task, std::shared_ptr<const Program> program, std::size_t workgroupSize,
                           std::size_t strands, std::size_t ringSize, bool isLocal)
    : task_(task),
      plan_(planSearch(task.problem)),
      program_(std::move(program)),
      workgroupSize_(workgroupSize),
      isLocal_(isLocal),
      strandCount_(U32(strands)),
      ringSize_(U32(ringSize)),
      stageSize_(
          std::min<std::size_t>(ringSize, 1 + std::min(mostStagedBytes, program_->device().memory / 8) / wallBytes())),
      record_{.started = task.firstAttempt, .finished = task.firstAttempt},
      staged_{task.firstAttempt, task.firstAttempt},
      delivered_(task.firstAttempt),
      update_(program_->kernel("update")),
      compact_(program_->kernel("compact")),
      schedule_(program_->kernel("schedule")),
      commands_(*program_),
      transfers_(*program_) {
    // On a GPU a finished strand idles until the round ends, so rounds are short there. In local memory each round
    // also costs two copies.
    const double gpuShare = isLocal ? 2 : 0.3;
    const double share = program_->device().kind == Device::Kind::Cpu ? 8 : gpuShare;
    mostSteps_ = U32(std::clamp(expectedSteps(task.problem) * share, 64.0, 1e8));

    const auto perStrand = [&](std::size_t bytes) { return program_->buffer(strands * bytes); };
    strands_ = perStrand(sizeof(kernel::Strand));
    queue_ = perStrand(sizeof(U32));
    toDo_ = perStrand(sizeof(U32));
    workspaces_ = perStrand(deviceWorkspaceBytes(plan_));
    ring_ = program_->buffer(ringSize * wallBytes());
    outcomes_ = program_->buffer(ringSize * sizeof(kernel::Outcome));
    stagedRing_ = program_->buffer(stageSize_ * wallBytes());
    stagedOutcomes_ = program_->buffer(ringSize * sizeof(kernel::Outcome));
    recordBuffer_ = program_->buffer(sizeof record_);
    census_ = program_->buffer(sizeof(kernel::Census));
    commands_.zero(strands_, strands * sizeof(kernel::Strand));
    commands_.write(recordBuffer_, std::span<const kernel::RoundRecord>(&record_, 1));

    // Some drivers compile at the first launch. An empty round keeps that out of the rates.
    startRounds(0);
    finishRounds();
}

std::size_t StrandSearch::wallBytes() const { return bricksLaid(plan_) * sizeof(Length); }

SliceReport StrandSearch::slice(AttemptSupply& /*supply*/, Demand demand) {
    SliceReport report;
    DeviceReport& device = report.device.emplace();
    if (delivered_ == staged_.end) {
        if (areRoundsRunning_) {
            const bool hadWork = record_.queued != 0;
            device.kernelSeconds = finishRounds();
            if (record_.started <= staged_.end) throw computesWrongly(program_->device(), "it starts no attempt");
            if (hadWork) {
                stepsGiven_ += double(steps_) * rounds_;
                adaptTo(device.kernelSeconds);
            }
        }
        stage(demand);
        // Places in the ring are free once they are staged.
        const std::uint64_t limit = std::min(demand.attemptLimit, staged_.end + ringSize_);
        const bool isSampleDue =
            record_.queued > 0 && std::exchange(lastSample_, demand.strandSample) != demand.strandSample;
        if (record_.finished < limit) startRounds(limit, isSampleDue ? &device.workgroups : nullptr);
    }
    device.inRing = record_.started - delivered_;
    const Stopwatch transfer;
    if (delivered_ < staged_.end) report.batch = collect();
    device.transferSeconds = transfer.seconds();
    report.idle = !report.batch && !areRoundsRunning_;
    device.started = record_.started - task_.firstAttempt;
    device.firstAttempts = stepsGiven_ / expectedSteps(task_.problem);
    device.queued = record_.queued;
    device.ended = device.started - device.queued;
    device.inOrder = record_.finished - task_.firstAttempt;
    return report;
}

std::optional<FoundBatch> StrandSearch::giveUp(Demand demand) {
    if (areRoundsRunning_) finishRounds();
    if (record_.finished < record_.started) {
        std::vector<kernel::Strand> strands(strandCount_);
        commands_.read(strands_, std::span(strands));
        commands_.wait();
        for (const kernel::Strand& strand : strands)
            if (kernel::isActive(strand.phase)) givenUp_.push_back(strand.attempt / task_.shard.count);
        std::ranges::sort(givenUp_);
        record_.finished = record_.started;
    }
    if (delivered_ == staged_.end) stage(demand);
    return delivered_ < staged_.end ? std::optional(collect()) : std::nullopt;
}

void StrandSearch::startRounds(std::uint64_t attemptLimit, std::vector<StrandGroup>* sample) {
    setArguments(update_, strands_, queue_, recordBuffer_, census_, ring_, workspaces_, ringSize_,
                 U64{task_.shard.count},
                 cl::Local(isLocal_ ? workgroupSize_ * deviceWorkspaceBytes(plan_) : sizeof(U64)), steps_);
    setArguments(compact_, strands_, toDo_, recordBuffer_, census_, outcomes_,
                 cl::Local((workgroupSize_ + 1) * sizeof(U32)), strandCount_, ringSize_, U64{task_.shard.count},
                 U64{task_.shard.index}, U64{task_.seed}, U64{attemptLimit});
    setArguments(schedule_, queue_, toDo_, recordBuffer_, census_, strandCount_);
    const auto launch = [this](const cl::Kernel& kernel) { commands_.launch(kernel, strandCount_, workgroupSize_); };
    const auto endRound = [&] {
        launch(compact_);
        launch(schedule_);
    };
    // A look needs a short round of its own: after a usual one, a processor's strands have all ended.
    if (sample != nullptr) {
        const cl_uint stepsArgument = update_.getInfo<CL_KERNEL_NUM_ARGS>() - 1;
        update_.setArg(stepsArgument, std::min(steps_, U32(0.45 * expectedSteps(task_.problem))));
        launch(update_);
        *sample = sampleWorkgroups();
        endRound();
        update_.setArg(stepsArgument, steps_);
    }
    for (int round = 0; round < rounds_; ++round) {
        launch(update_);
        endRound();
    }
    commands_.flush();
    areRoundsRunning_ = true;
}

// Evenly spread shares of the queue, each of which one workgroup has just advanced.
std::vector<StrandGroup> StrandSearch::sampleWorkgroups() {
    constexpr std::size_t mostSampled = 192;
    std::vector<kernel::Strand> strands(strandCount_);
    std::vector<U32> queue(record_.queued);
    commands_.read(strands_, std::span(strands));
    commands_.read(queue_, std::span(queue));
    commands_.wait();
    const std::size_t shares = roundUp(queue.size(), workgroupSize_) / workgroupSize_;
    const std::size_t each = std::min(workgroupSize_, mostSampled / 3);
    std::vector<StrandGroup> groups(std::min({shares, mostSampled / each, mostSampled / 3}));
    for (std::size_t index = 0; index < groups.size(); ++index) {
        const std::size_t share = index * shares / groups.size();
        groups[index].number = int(share) + 1;
        const auto rest = std::span(queue).subspan(share * workgroupSize_);
        for (const U32 id : rest.first(std::min(each, rest.size())))
            groups[index].strands.push_back(sampleOf(strands.at(id)));
    }
    return groups;
}

double StrandSearch::finishRounds() {
    areRoundsRunning_ = false;
    commands_.read(recordBuffer_, std::span(&record_, 1));
    commands_.wait();
    double seconds = 0;
    for (const BusySpan& span : commands_.takeBusySpans()) seconds += span.seconds();
    return seconds;
}

// Launches grow until a slice takes its time: first in steps, then in rounds.
void StrandSearch::adaptTo(double seconds) {
    constexpr int mostRounds = 16;
    if (seconds > 2 * sliceSeconds) {
        if (rounds_ > 1)
            rounds_ /= 2;
        else
            steps_ = steps_ / 2 + 1;
    } else if (seconds < 0.75 * sliceSeconds) {
        if (steps_ < mostSteps_)
            steps_ = std::min(2 * steps_, mostSteps_);
        else
            rounds_ = std::min(2 * rounds_, mostRounds);
    }
}

void StrandSearch::stage(Demand demand) {
    std::size_t count = record_.finished - staged_.end;
    if (demand.wantsEveryWall) count = std::min(count, stageSize_);
    if (count == 0) return;
    staged_ = {staged_.end, staged_.end + count};
    stagedWalls_ = std::min({count, stageSize_, demand.wantsEveryWall ? count : sampledWalls});

    const std::size_t first = staged_.begin % ringSize_;
    const auto copyAroundRing = [&](const cl::Buffer& from, const cl::Buffer& to, std::size_t places,
                                    std::size_t bytesEach) {
        const std::size_t beforeWrap = std::min(places, ringSize_ - first);
        commands_.copy(from, first * bytesEach, to, 0, beforeWrap * bytesEach);
        commands_.copy(from, 0, to, beforeWrap * bytesEach, (places - beforeWrap) * bytesEach);
    };
    copyAroundRing(outcomes_, stagedOutcomes_, count, sizeof(kernel::Outcome));
    copyAroundRing(ring_, stagedRing_, stagedWalls_, wallBytes());
    commands_.wait();
}

FoundBatch StrandSearch::collect() {
    FoundBatch batch{.walls = WallBatch({task_.problem.order, int(plan_.rows), task_.problem.variant})};
    if (!spare_.empty()) {
        batch = std::move(spare_.back());
        spare_.pop_back();
    }
    const std::size_t first = delivered_ - staged_.begin;
    const std::size_t walls = std::min(stagedWalls_ - first, 1 + mostBatchBytes / wallBytes());
    const std::size_t count = first + walls < stagedWalls_ ? walls : staged_.end - delivered_;
    batch.range = {delivered_, delivered_ + count};
    batch.walls.resize(0);
    batch.walls.reserve(std::bit_ceil(walls));
    batch.walls.resize(walls);
    outcomeCopy_.resize(count);
    transfers_.read(stagedOutcomes_, std::span(outcomeCopy_), first);
    transfers_.read(stagedRing_, std::span(batch.walls.bricksOf(0).data(), walls * bricksLaid(plan_)),
                    first * bricksLaid(plan_));
    transfers_.wait();

    for (auto attempt = std::ranges::lower_bound(givenUp_, delivered_);
         attempt != givenUp_.end() && *attempt < batch.range.end; ++attempt) {
        outcomeCopy_[*attempt - delivered_].stable = 0;
        batch.isGivenUp = true;
    }
    if (givenUp_.empty()) recheck(outcomeCopy_.front());
    batch.finds.clear();
    for (std::size_t index = 0; index < count; ++index)
        if (outcomeCopy_[index].stable != 0)
            batch.finds.push_back({task_.shard.item(delivered_ + index), outcomeCopy_[index].fingerprint, index});
    delivered_ = batch.range.end;
    return batch;
}

void StrandSearch::recheck(const kernel::Outcome& first) {
    if (!budget_.allows(expectedSteps(task_.problem) * nativeSecondsPerStep)) return;
    const Stopwatch watch;
    const auto given = first.stable != 0 ? std::optional(first.fingerprint) : std::nullopt;
    if (given != fingerprintOfAttempt(task_, delivered_))
        throw computesWrongly(program_->device(), fmt::format("attempt {} ends otherwise than it does natively",
                                                              task_.shard.item(delivered_)));
    budget_.spend(watch.seconds());
}

}  // namespace bricklayer
