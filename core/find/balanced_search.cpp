#include "core/find/balanced_search.h"

#include "core/find/balancer.h"
#include "core/find/plan.h"

namespace bricklayer {
namespace {

class BalancedSearch : public Search {
public:
    explicit BalancedSearch(const SearchTask& task) : task_(task), plan_(planSearch(task.problem)) {}

    SliceReport slice(AttemptSupply& supply, Demand demand) override {
        constexpr std::uint64_t stepsPerSlice = 10'000;
        if (!balancer_) {
            range_ = supply.take(1, demand.attemptLimit);
            if (range_.begin == range_.end) return {.idle = true};
            balancer_.emplace(task_.problem, task_.seed, task_.shard.item(range_.begin));
        }
        balancer_->advance(stepsPerSlice);
        const bool isSolved = balancer_->isSolved();
        SampledStrand strand{SampledStrand::Phase::Balancing, task_.shard.item(range_.begin),
                             balancer_->missingLengths()};
        if (!isSolved && !balancer_->hasGivenUp()) return {.strand = strand};
        strand.phase = isSolved ? SampledStrand::Phase::Found : SampledStrand::Phase::Dead;

        FoundBatch batch{range_, {}, WallBatch(task_.problem)};
        if (isSolved) {
            balancer_->readRows(batch.walls.append());
            batch.finds.push_back({task_.shard.item(range_.begin), fingerprintOf(plan_, batch.walls[0])});
        }
        balancer_.reset();
        return {.batch = std::move(batch), .strand = strand};
    }

    std::optional<FoundBatch> giveUp(Demand /*demand*/) override {
        if (!balancer_) return std::nullopt;
        balancer_.reset();
        return FoundBatch{range_, {}, WallBatch(task_.problem), true};
    }

private:
    SearchTask task_;
    kernel::Plan plan_;
    AttemptRange range_;
    std::optional<Balancer> balancer_;
};

}  // namespace

std::unique_ptr<Search> startBalancedSearch(const SearchTask& task) { return std::make_unique<BalancedSearch>(task); }

}  // namespace bricklayer
