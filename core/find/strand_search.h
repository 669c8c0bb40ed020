#pragma once

#include "core/compute/command_queue.h"
#include "core/compute/recheck.h"
#include "core/find/search.h"
#include "kernels/find_records.h"
#include "kernels/strand.h"

namespace bricklayer {

// The search on a device, in rounds of the three kernels of find.cl.
//
// Between rounds, finished attempts are copied from the ring to a stage on the device. The next rounds then
// start at once, and a second queue reads the stage while they run, so the device does not wait for the host.
//
//   rounds -> copy to stage -> rounds .................... -> copy to stage -> ...
//                           '-> read a batch -> read a batch
class StrandSearch : public Search {
public:
    StrandSearch(const SearchTask& task, std::shared_ptr<const Program> program, std::size_t workgroupSize,
                 std::size_t strands, std::size_t ringSize, bool isLocal);

    SliceReport slice(AttemptSupply& supply, Demand demand) override;
    std::optional<FoundBatch> giveUp(Demand demand) override;
    void reuse(FoundBatch&& batch) override { spare_.push_back(std::move(batch)); }

private:
    void startRounds(std::uint64_t attemptLimit, std::vector<StrandGroup>* sample = nullptr);
    std::vector<StrandGroup> sampleWorkgroups();
    double finishRounds();
    void adaptTo(double seconds);
    void stage(Demand demand);
    FoundBatch collect();
    void recheck(const kernel::Outcome& first);
    std::size_t wallBytes() const;

    SearchTask task_;
    kernel::Plan plan_;
    std::shared_ptr<const Program> program_;
    std::size_t workgroupSize_;
    bool isLocal_;
    kernel::U32 strandCount_;
    kernel::U32 ringSize_;
    std::size_t stageSize_;
    kernel::U32 steps_ = 64;
    kernel::U32 mostSteps_;
    int rounds_ = 1;
    double stepsGiven_ = 0;  // To a strand that has run from the start.
    std::uint64_t lastSample_ = 0;
    bool areRoundsRunning_ = false;
    kernel::RoundRecord record_{};

    AttemptRange staged_;
    std::uint64_t stagedWalls_ = 0;  // The first so many of those attempts have their walls there too.
    std::uint64_t delivered_;
    std::vector<kernel::Outcome> outcomeCopy_;
    std::vector<std::uint64_t> givenUp_;  // Their places in the ring hold stale outcomes.
    std::vector<FoundBatch> spare_;
    RecheckBudget budget_{0.02};

    cl::Buffer strands_, queue_, toDo_, recordBuffer_, census_, outcomes_, ring_, workspaces_;
    cl::Buffer stagedOutcomes_, stagedRing_;
    cl::Kernel update_, compact_, schedule_;
    CommandQueue commands_;
    CommandQueue transfers_;
};

}  // namespace bricklayer
