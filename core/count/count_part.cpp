#include "core/count/count_part.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>
#include <utility>

#include "core/failure.h"

namespace bricklayer {
namespace {

constexpr std::size_t mostMarks = 2;

int rowsSwept(const Problem& problem) { return problem.variant.symmetric ? problem.height / 2 : problem.height; }

// Between the nearest joint and the cut lie only free positions. Before the second nearest row's, the nearest row can
// have laid its brick 1, and one more brick for each free position.
std::vector<BrickSet> setsAtCut(const Problem& problem, int cut, std::size_t mark) {
    const int furthest =
        std::min(problem.order - 1, mark == 0 ? problem.sparePositions() : 2 + 2 * problem.sparePositions());
    const int least = cut - furthest;
    const int most = problem.variant.symmetric ? 2 * cut : cut - int(mark);
    std::vector<BrickSet> sets;
    for (BrickSet set = 1; set < 1U << problem.order; ++set)
        if (const int sum = sumOf(set); sum >= least && sum <= most) sets.push_back(set);

    return sets;
}

// A set weighs less for each position that it needs to stay free.
double weightOf(const CountPart& part, BrickSet set) {
    const int free = part.problem.variant.symmetric ? 0 : part.cut - sumOf(set) - int(part.families.size() - 1);
    return std::pow(0.3 + 0.7 * part.problem.sparePositions() / part.problem.width(), free);
}

}  // namespace

int positionsSwept(const Problem& problem) { return (problem.width() - 1) / (problem.variant.symmetric ? 2 : 1); }

CountPart CountPart::whole(const Problem& problem, std::optional<int> cut) {
    if (cut && *cut > positionsSwept(problem))
        throw badInput("the count of these walls can be cut up to position {}", positionsSwept(problem));
    return {problem, cut.value_or(positionsSwept(problem) / 2 + 1)};
}

// Sets that are neighbours as numbers have the same long bricks, and so share most of their subsets and supersets.
std::vector<CountPart> CountPart::split(std::size_t parts) const {
    CountPart marked = *this;
    if (families.empty() || families.back().size() == 1) {
        // Every row must have begun by the cut.
        if (families.size() == std::min<std::size_t>(mostMarks, rowsSwept(problem)) || cut < problem.order) return {};
        marked.families.push_back(setsAtCut(problem, cut, families.size()));
    }
    const std::vector<BrickSet>& sets = marked.families.back();
    double total = 0;
    for (const BrickSet set : sets) total += weightOf(marked, set);
    std::vector<CountPart> pieces;
    double before = 0;
    std::size_t lastPiece = parts;
    for (const BrickSet set : sets) {
        const double weight = weightOf(marked, set);
        auto piece = std::size_t((before + weight / 2) / total * double(parts));
        if (set == sets.back() && pieces.size() == 1 && piece == lastPiece) ++piece;
        if (std::exchange(lastPiece, piece) != piece || pieces.empty()) {
            pieces.push_back({problem, cut, {marked.families.begin(), marked.families.end() - 1}, 0});
            pieces.back().families.emplace_back();
        }
        pieces.back().families.back().push_back(set);
        pieces.back().share += share * weight / total;
        before += weight;
    }
    return pieces;
}

std::optional<CountPart> CountPart::shard(Shard shard) const {
    std::vector<CountPart> parts = shard.count > 1 ? split(shard.count) : std::vector<CountPart>();
    if (parts.empty()) parts = {*this};
    return shard.index < parts.size() ? std::optional(parts[shard.index]) : std::nullopt;
}

double roughPeakStates(const Problem& problem) {
    const double n = problem.order;
    const double spreadOfSums = std::sqrt(n * (n + 1) * (2 * n + 1) / 24);
    double setsPerRow = std::exp2(n) / (spreadOfSums * std::sqrt(2 * std::numbers::pi));
    if (problem.variant.balanced) setsPerRow /= std::sqrt(n);
    if (problem.variant.symmetric) return std::pow(setsPerRow * n, problem.height / 2) / 4;
    double states = 0.1;
    for (int row = 0; row < problem.height; ++row) states *= setsPerRow * (n - row) / (row + 1);
    return states;
}

}  // namespace bricklayer
