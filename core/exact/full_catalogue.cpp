#include "core/exact/full_catalogue.h"

#include <fmt/format.h>

#include <atomic>
#include <cmath>
#include <list>
#include <map>
#include <numbers>
#include <utility>

#include "core/wall/partial_wall.h"
#include "core/words.h"

namespace bricklayer {
namespace {

constexpr std::uint64_t workInASlice = 500'000;

// The sets of loose bricks with which a row can be near its middle, by the normal approximation.
double roughRowStates(const Problem& problem, const std::vector<int>& loose) {
    if (loose.empty()) return 1;
    std::map<int, int> counts;
    for (const int length : loose) ++counts[length];
    double sets = 1;
    double variance = 0;
    for (const auto& [length, count] : counts) {
        sets *= count + 1;
        variance += double(length) * length * count * (count + 2) / 12;
    }
    const double ends = loose.back() * (problem.variant.balanced ? 0.5 : 1);
    sets *= std::min(1.0, ends / std::sqrt(2 * std::numbers::pi * variance));
    if (problem.variant.symmetric) return std::sqrt(sets * ends / 2);
    return problem.variant.corral ? sets * ends / 2 : sets;
}

// It takes no account of clashes, and so can be far too high.
double roughStates(const Problem& problem) {
    const GivensPointer givens = problem.givens ? problem.givens : Givens::ofOrder(problem.order);
    double states = 1;
    for (int row = 0, open = 0; row < problem.height && states < 1e100; ++row) {
        states *= roughRowStates(problem, lengthsBeside(*givens, givens->pinsOf(row)));
        if (givens->pinsOf(row).empty()) states /= problem.variant.symmetric ? std::sqrt(++open / 2.0) : ++open;
    }
    return states;
}

class BoundedCatalogue {
public:
    explicit BoundedCatalogue(const Problem& problem)
        : problem_(problem),
          mostBytes_(std::min(availableMemory() / 2, 4096 * mebibyte)),
          catalogue(std::make_shared<Catalogue>(problem, mostBytes_)) {}

    // Returns whether it is counted. One that looks hopeless still gets a short try.
    bool advance() {
        constexpr std::uint64_t shortTry = 50'000'000;
        constexpr double hopeless = 100;
        const Catalogue::State state = catalogue->advance(workInASlice);
        const std::uint64_t room = mostBytes_ / CountTable::bytesPerState;
        const bool isTried =
            state == Catalogue::State::Working && catalogue->workDone() > shortTry && !std::exchange(wasTried_, true);
        if (state == Catalogue::State::TooLarge || (isTried && roughStates(problem_) > hopeless * double(room)))
            throw resourceFailure(
                "too large to finish: these {}s of height {} can be half laid in more ways than the {} that fit in {}",
                problem_.variant.noun(), problem_.height, abbreviated(double(room)), bytesInWords(double(mostBytes_)));
        return state == Catalogue::State::Counted;
    }

private:
    Problem problem_;
    std::uint64_t mostBytes_;
    bool wasTried_ = false;

public:
    const std::shared_ptr<Catalogue> catalogue;
};

// The search goes depth first, on one thread.
class CatalogueCount : public Tally {
public:
    explicit CatalogueCount(const CountTask& task) : terms_(task.terms()), shard_(task.shard) {}

    Slice slice(int /*thread*/) override {
        if (done_ == terms_.size()) return {Slice::State::Finished};
        if (!current_) current_ = std::make_unique<BoundedCatalogue>(terms_[done_]);
        const Catalogue& catalogue = *current_->catalogue;
        const std::uint64_t before = catalogue.states();
        const bool isCounted = current_->advance();
        const Slice slice{Slice::State::Working, catalogue.states() - before};
        progress_ = (double(done_) + catalogue.progress()) / double(terms_.size());
        if (isCounted) {
            sum_ = checkedSum(sum_, shard_.share(catalogue.walls()));
            current_.reset();
            ++done_;
        }
        return slice;
    }

    std::optional<double> progress() const override { return progress_; }

    std::optional<Answer> answer() const override {
        return done_ == terms_.size() ? std::optional(Answer{fmt::to_string(sum_ / terms_.size()), ""}) : std::nullopt;
    }

private:
    std::vector<Problem> terms_;
    Shard shard_;  // Has the walls that it has in an enumeration.
    std::unique_ptr<BoundedCatalogue> current_;
    std::atomic<std::size_t> done_ = 0;
    std::atomic<double> progress_ = 0;
    Count sum_ = 0;
};

}  // namespace

std::unique_ptr<Tally> startCatalogueCount(const CountTask& task) { return std::make_unique<CatalogueCount>(task); }

std::shared_ptr<const Catalogue> makeCatalogue(const Problem& problem, const std::stop_token& stop) {
    BoundedCatalogue bounded(problem);
    while (!bounded.advance())
        if (stop.stop_requested()) return nullptr;
    return bounded.catalogue;
}

}  // namespace bricklayer
