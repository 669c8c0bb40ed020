#include "core/find/device_search.h"

#include <fmt/ranges.h>

#include <array>
#include <bit>

#include "core/compute/command_queue.h"
#include "core/compute/recheck.h"
#include "core/find/native_search.h"
#include "core/find/plan.h"
#include "core/words.h"
#include "kernels/find_records.h"
#include "kernels/sources.h"

namespace bricklayer {
namespace {

using kernel::U32;
using kernel::U64;

constexpr double sliceSeconds = 0.02;
constexpr std::size_t mostBatchBytes = 32 * mebibyte;

// The ring has room for the walls that overtake the slowest attempt.
constexpr std::size_t ringPlacesPerStrand = 16;

struct IntegerType {
    std::size_t bytes;
    std::string_view name;
};

IntegerType narrowestFor(std::uint64_t largest) {
    if (largest <= 0xff) return {1, "uchar"};
    return largest <= 0xffff ? IntegerType{2, "ushort"} : IntegerType{4, "uint"};
}

// Narrow types keep more strands in the device's caches.
struct MiddleTypes {
    explicit MiddleTypes(const kernel::Plan& plan)
        : position(narrowestFor(plan.extent)),
          link(narrowestFor(plan.rowJoints)),
          id(narrowestFor(plan.rows << plan.rowShift)) {}

    kernel::TypeBytes bytes() const {
        kernel::TypeBytes bytes = kernel::ownTypeBytes();
        bytes.ofJoint = U32(roundUp(position.bytes + 2 * link.bytes, position.bytes));
        bytes.ofJointId = U32(id.bytes);
        bytes.ofLink = U32(link.bytes);
        return bytes;
    }

    IntegerType position;
    IntegerType link;
    IntegerType id;
};

std::size_t deviceWorkspaceBytes(const kernel::Plan& plan) {
    return kernel::workspaceWords(&plan, MiddleTypes(plan).bytes()) * sizeof(U64);
}

std::string findOptions(const kernel::Plan& plan) {
    const MiddleTypes types(plan);
    const auto constants = std::bit_cast<std::array<U32, sizeof plan / sizeof(U32)>>(plan);
    return fmt::format("-DPosition={} -DLink={} -DJointId={} -DPLAN={}", types.position.name, types.link.name,
                       types.id.name, fmt::join(constants, ","));
}

std::size_t strandsThatFit(const Problem& problem, const Device& device, std::size_t ringPlaces) {
    const kernel::Plan plan = planSearch(problem);
    const std::size_t ringBytes = ringPlaces * (bricksLaid(plan) * sizeof(Length) + sizeof(kernel::Outcome));
    std::uint64_t budget = device.memory / 2;
    if (device.kind == Device::Kind::Cpu) budget = std::min(budget, availableMemory() / 2);
    return std::min(budget / (ringBytes + deviceWorkspaceBytes(plan) + sizeof(kernel::Strand)),
                    device.largestBuffer / std::max(ringBytes, deviceWorkspaceBytes(plan)));
}

int largestOrderOn(const Device& device, const Problem& tooLarge) {
    int fits = smallestOrder;
    for (int step = 1 << 14; step > 0; step /= 2) {
        const int order = fits + step;
        if (order < tooLarge.order &&
            fitsDevice({order, greatestHeight(order, tooLarge.variant), tooLarge.variant}, device))
            fits = order;
    }
    return fits;
}

// A GPU hides the wait for memory behind many strands. A CPU needs only enough to make a round worth launching.
std::size_t strandsPerUnit(const Problem& problem, const Device& device) {
    return device.kind == Device::Kind::Cpu ? 2 + std::size_t(1e6 / (expectedSteps(problem) + 500)) : 256;
}

// Strands branch apart and wait for memory, so a GPU is fastest with small workgroups. A CPU needs many
// workgroups to share out, but with workgroups of one its cores write to the same cache lines.
std::size_t suitedWorkgroupSize(const Problem& problem, const Device& device) {
    return device.kind == Device::Kind::Cpu ? std::bit_floor(strandsPerUnit(problem, device) / 32 + 1) : 8;
}

class StrandSearch : public Search {
public:
    StrandSearch(const SearchTask& task, std::shared_ptr<const Program> program, std::size_t workgroupSize,
                 std::size_t strands, std::size_t ringSize);

    SliceReport slice(AttemptSupply& supply, bool everyWallIsWanted) override;
    std::optional<FoundBatch> giveUp(bool everyWallIsWanted) override;

private:
    double runRounds(std::uint64_t attemptLimit);
    void adaptTo(double seconds);
    FoundBatch collect(bool everyWallIsWanted);
    void recheck(const kernel::Outcome& first);
    void readWalls(FoundBatch& batch, std::size_t count);

    SearchTask task_;
    kernel::Plan plan_;
    std::shared_ptr<const Program> program_;
    std::size_t workgroupSize_;
    U32 strandCount_;
    U32 ringSize_;
    U32 steps_ = 64;
    U32 mostSteps_;
    int rounds_ = 1;
    std::uint64_t delivered_ = 0;
    kernel::RoundRecord record_{};
    std::vector<kernel::Outcome> outcomeCopy_;
    std::vector<std::uint64_t> givenUp_;  // Their places in the ring hold stale outcomes.
    RecheckBudget budget_{0.02};

    cl::Buffer strands_, queue_, toDo_, recordBuffer_, census_, outcomes_, ring_, workspaces_;
    cl::Kernel update_, compact_, schedule_;
    CommandQueue commands_;
};

StrandSearch::StrandSearch(const SearchTask& task, std::shared_ptr<const Program> program, std::size_t workgroupSize,
                           std::size_t strands, std::size_t ringSize)
    : task_(task),
      plan_(planSearch(task.problem)),
      program_(std::move(program)),
      workgroupSize_(workgroupSize),
      strandCount_(U32(strands)),
      ringSize_(U32(ringSize)),
      update_(program_->kernel("update")),
      compact_(program_->kernel("compact")),
      schedule_(program_->kernel("schedule")),
      commands_(*program_) {
    // On a GPU a finished strand idles until the round ends, so rounds are short there.
    const double share = program_->device().kind == Device::Kind::Cpu ? 8 : 0.3;
    mostSteps_ = U32(std::clamp(expectedSteps(task.problem) * share, 64.0, 1e8));

    const auto perStrand = [&](std::size_t bytes) { return program_->buffer(strands * bytes); };
    strands_ = perStrand(sizeof(kernel::Strand));
    queue_ = perStrand(sizeof(U32));
    toDo_ = perStrand(sizeof(U32));
    workspaces_ = perStrand(deviceWorkspaceBytes(plan_));
    ring_ = program_->buffer(ringSize * bricksLaid(plan_) * sizeof(Length));
    outcomes_ = program_->buffer(ringSize * sizeof(kernel::Outcome));
    recordBuffer_ = program_->buffer(sizeof record_);
    census_ = program_->buffer(sizeof(kernel::Census));
    commands_.zero(strands_, strands * sizeof(kernel::Strand));
    commands_.zero(recordBuffer_, sizeof record_);

    // Some drivers compile at the first launch. An empty round keeps that out of the rates.
    runRounds(0);
}

SliceReport StrandSearch::slice(AttemptSupply& supply, bool everyWallIsWanted) {
    SliceReport report;
    const std::uint64_t limit = std::min(supply.limit(), delivered_ + ringSize_);
    report.idle = delivered_ >= limit;
    if (report.idle) return report;
    if (delivered_ == record_.finished) {
        const bool hadWork = record_.queued != 0;
        report.deviceSeconds = runRounds(limit);
        if (record_.started <= delivered_) throw computesWrongly(program_->device(), "it starts no attempt");
        if (hadWork) adaptTo(report.deviceSeconds);
    }
    if (delivered_ < record_.finished) report.batch = collect(everyWallIsWanted);
    report.active = record_.queued;
    report.stable = record_.stable;
    report.dead = record_.dead;
    return report;
}

std::optional<FoundBatch> StrandSearch::giveUp(bool everyWallIsWanted) {
    if (record_.finished < record_.started) {
        std::vector<kernel::Strand> strands(strandCount_);
        commands_.read(strands_, std::span(strands));
        commands_.wait();
        for (const kernel::Strand& strand : strands)
            if (kernel::isActive(strand.phase)) givenUp_.push_back(strand.attempt / task_.shard.count);
        std::ranges::sort(givenUp_);
        record_.finished = record_.started;
    }
    return delivered_ < record_.finished ? std::optional(collect(everyWallIsWanted)) : std::nullopt;
}

double StrandSearch::runRounds(std::uint64_t attemptLimit) {
    setArguments(update_, strands_, queue_, recordBuffer_, census_, ring_, workspaces_, ringSize_,
                 U64{task_.shard.count}, steps_);
    setArguments(compact_, strands_, toDo_, recordBuffer_, census_, outcomes_,
                 cl::Local((workgroupSize_ + 1) * sizeof(U32)), strandCount_, ringSize_, U64{task_.shard.count},
                 U64{task_.shard.index}, U64{task_.seed}, U64{attemptLimit});
    setArguments(schedule_, queue_, toDo_, recordBuffer_, census_, strandCount_);
    for (int round = 0; round < rounds_; ++round)
        for (const cl::Kernel* kernel : {&update_, &compact_, &schedule_})
            commands_.launch(*kernel, strandCount_, workgroupSize_);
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

FoundBatch StrandSearch::collect(bool everyWallIsWanted) {
    const std::size_t firstPlace = delivered_ % ringSize_;
    std::size_t count = std::min<std::size_t>(record_.finished - delivered_, ringSize_ - firstPlace);
    if (everyWallIsWanted) count = std::min(count, 1 + mostBatchBytes / (task_.problem.brickCount() * sizeof(Length)));
    outcomeCopy_.resize(count);
    commands_.read(outcomes_, std::span(outcomeCopy_), firstPlace);
    commands_.wait();
    for (auto attempt = std::ranges::lower_bound(givenUp_, delivered_);
         attempt != givenUp_.end() && *attempt < delivered_ + count; ++attempt)
        outcomeCopy_[*attempt - delivered_].stable = 0;
    if (givenUp_.empty()) recheck(outcomeCopy_.front());

    FoundBatch batch{{delivered_, delivered_ + count}, {}, WallBatch(task_.problem)};
    batch.finds.reserve(count);
    for (std::size_t index = 0; index < count; ++index)
        if (outcomeCopy_[index].stable != 0)
            batch.finds.push_back({task_.shard.item(delivered_ + index), outcomeCopy_[index].fingerprint});
    constexpr std::size_t sampled = 16;
    readWalls(batch, everyWallIsWanted ? count : std::min(count, sampled));
    delivered_ += count;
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

// Reads the ring's next `count` places in one transfer, then closes the gaps that dead attempts left.
void StrandSearch::readWalls(FoundBatch& batch, std::size_t count) {
    const std::size_t laid = bricksLaid(plan_);
    batch.walls.resize(count);
    Length* const storage = batch.walls.bricksOf(0).data();
    // Half walls land in the far half of the storage, so that no wall is written over one still to be moved.
    const std::span<Length> raw(storage + count * (task_.problem.brickCount() - laid), count * laid);
    commands_.read(ring_, raw, delivered_ % ringSize_ * laid);
    commands_.wait();
    std::size_t walls = 0;
    for (std::size_t index = 0; index < count; ++index) {
        if (outcomeCopy_[index].stable == 0) continue;
        const std::span<Length> wall = batch.walls.bricksOf(walls++);
        if (wall.data() != &raw[index * laid]) std::ranges::copy(raw.subspan(index * laid, laid), wall.begin());
        completeWall(task_.problem, wall);
    }
    batch.walls.resize(walls);
}

}  // namespace

bool fitsDevice(const Problem& problem, const Device& device) { return strandsThatFit(problem, device, 1) > 0; }

DeviceSearch startDeviceSearch(const SearchTask& task, const Device& device, WorkgroupChoice workgroup,
                               std::uint64_t wallsWanted) {
    const Problem& problem = task.problem;
    if (!fitsDevice(problem, device))
        throw resourceFailure("n = {} is too large for {}: its memory holds walls up to n = {}. Run it natively",
                              problem.order, device.name, grouped(largestOrderOn(device, problem)));
    const auto program = Program::build(device, kernel::findSource, findOptions(planSearch(problem)));
    const std::size_t size = program->workgroupSize(workgroup, suitedWorkgroupSize(problem, device));

    // Small orders repeat themselves, so they may need many more attempts than walls.
    const std::uint64_t useful = problem.order < 10 ? std::max<std::uint64_t>(wallsWanted, 1024) : wallsWanted;
    const std::size_t wanted =
        std::min<std::uint64_t>(device.computeUnits * std::max(size, strandsPerUnit(problem, device)), useful);
    std::size_t places = useful > wanted ? ringPlacesPerStrand : 1;
    while (places > 1 && strandsThatFit(problem, device, places) < wanted) places /= 2;
    const std::size_t strands = std::clamp<std::size_t>(strandsThatFit(problem, device, places), 1, wanted);
    return {std::make_unique<StrandSearch>(task, program, size, strands, strands * places), size, strands,
            program->facts()};
}

}  // namespace bricklayer
