#include "core/find/balanced_search.h"

#include "core/find/balancer.h"
#include "core/find/plan.h"
#include "kernels/middle.h"

namespace bricklayer {
namespace {

class BalancedSearch : public Search {
public:
    explicit BalancedSearch(const SearchTask& task) : task_(task), plan_(planSearch(task.problem)) {}

    SliceReport slice(AttemptSupply& supply, bool /*everyWallIsWanted*/) override {
        constexpr std::uint64_t stepsPerSlice = 10'000;
        if (!balancer_) {
            range_ = supply.take(1);
            if (range_.begin == range_.end) return {.idle = true};
            balancer_.emplace(task_.problem, task_.seed, task_.shard.item(range_.begin));
        }
        balancer_->advance(stepsPerSlice);
        const bool isSolved = balancer_->isSolved();
        if (!isSolved && !balancer_->hasGivenUp()) return {.active = 1};

        FoundBatch batch{range_, {}, WallBatch(task_.problem)};
        if (isSolved) {
            balancer_->readRows(batch.walls.append());
            Find& find = batch.finds.emplace_back(Find{task_.shard.item(range_.begin)});
            for (int row = 0; row < task_.problem.height; ++row)
                find.fingerprint += kernel::rowFingerprint(&plan_, batch.walls[0].row(row).data(), row);
        }
        balancer_.reset();
        return {.batch = std::move(batch), .active = 1, .stable = isSolved ? 1U : 0U, .dead = isSolved ? 0U : 1U};
    }

    std::optional<FoundBatch> giveUp(bool /*everyWallIsWanted*/) override {
        if (!balancer_) return std::nullopt;
        balancer_.reset();
        return FoundBatch{range_, {}, WallBatch(task_.problem)};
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
