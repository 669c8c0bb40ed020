#include "core/find/given_search.h"

#include <numeric>
#include <utility>

#include "core/exact/impossibility.h"
#include "core/find/given_attempt.h"
#include "core/find/plan.h"
#include "kernels/random.h"

namespace bricklayer {
namespace {

class GivenSearch : public Search {
public:
    explicit GivenSearch(const SearchTask& task)
        : task_(task), plan_(planSearch(task.problem)), attempts_(task.problem) {}

    SliceReport slice(AttemptSupply& supply, Demand demand) override {
        constexpr std::uint32_t workInASlice = 1 << 18;
        if (current_ == batch_.range.end) {
            batch_ = {
                supply.take(1 + 4000 / task_.problem.brickCount(), demand.attemptLimit), {}, WallBatch(task_.problem)};
            current_ = batch_.range.begin;
            if (current_ == batch_.range.end) return {.idle = true};
        }
        for (std::uint64_t work = 0; work < workInASlice && current_ < batch_.range.end;) {
            const std::uint64_t attempt = task_.shard.item(current_);
            if (!attempts_.isActive()) attempts_.start(task_.seed, attempt);
            work += attempts_.advance(workInASlice);
            if (attempts_.hasProvedNone()) throw noSuchWall(task_.problem);
            if (attempts_.isActive()) continue;
            ++current_;
            if (!attempts_.hasWall()) continue;
            batch_.walls.append(attempts_.wall().view());
            batch_.finds.push_back({attempt, fingerprintOf(plan_, attempts_.wall().view()), batch_.finds.size()});
        }
        return {.batch = current_ == batch_.range.end ? std::optional(std::move(batch_)) : std::nullopt,
                .strand = attempts_.sample()};
    }

    std::optional<FoundBatch> giveUp(Demand /*demand*/) override {
        batch_.isGivenUp = true;
        return std::exchange(current_, batch_.range.end) == batch_.range.end ? std::nullopt
                                                                             : std::optional(std::move(batch_));
    }

private:
    SearchTask task_;
    kernel::Plan plan_;
    GivenAttempts attempts_;
    FoundBatch batch_;
    std::uint64_t current_ = 0;
};

class CatalogueSearch : public Search {
public:
    CatalogueSearch(const SearchTask& task, std::shared_ptr<const Catalogue> catalogue)
        : task_(task), catalogue_(std::move(catalogue)), reader_(*catalogue_), walls_(catalogue_->walls()) {
        if (!task.isSeeded || walls_ == 0) return;
        offset_ = kernel::randomStateOf(task.seed, 0) % std::uint64_t(walls_);
        stride_ = kernel::randomStateOf(task.seed, 1) % std::uint64_t(walls_);
        while (std::gcd(stride_, std::uint64_t(walls_)) != 1) ++stride_;
    }

    SliceReport slice(AttemptSupply& supply, Demand demand) override {
        FoundBatch batch{
            supply.take(1 + 200'000 / task_.problem.brickCount(), demand.attemptLimit), {}, WallBatch(task_.problem)};
        if (batch.range.begin == batch.range.end) return {.idle = true};
        for (std::uint64_t place = batch.range.begin; place < batch.range.end; ++place) {
            const std::uint64_t attempt = task_.shard.item(place);
            batch.walls.append(reader_.wallAt((Count{attempt} * stride_ + offset_) % walls_));
            batch.finds.push_back({attempt, 0, batch.finds.size()});
        }
        const SampledStrand last{SampledStrand::Phase::Found, batch.finds.back().attempt};
        return {.batch = std::move(batch), .strand = last};
    }

    std::optional<FoundBatch> giveUp(Demand /*demand*/) override { return std::nullopt; }

private:
    SearchTask task_;
    std::shared_ptr<const Catalogue> catalogue_;
    Catalogue::Reader reader_;
    Count walls_;
    std::uint64_t offset_ = 0;
    std::uint64_t stride_ = 1;
};

}  // namespace

std::unique_ptr<Search> startGivenSearch(const SearchTask& task) { return std::make_unique<GivenSearch>(task); }

std::unique_ptr<Search> startCatalogueSearch(const SearchTask& task, std::shared_ptr<const Catalogue> catalogue) {
    return std::make_unique<CatalogueSearch>(task, std::move(catalogue));
}

}  // namespace bricklayer
