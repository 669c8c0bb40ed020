#include "core/enumerate/enumeration.h"

#include <algorithm>
#include <bit>
#include <set>

#include "core/failure.h"

namespace bricklayer {
namespace {

// The rows that would fit beside `rowsLaid` others, if joints fell at random.
double expectedCandidates(const Problem& problem, const RowTable& table, int rowsLaid) {
    const int positions = problem.width() - 1;
    const int free = positions - rowsLaid * (problem.order - 1);
    auto candidates = double(table.masks.size());
    for (int joint = 0; joint < problem.order - 1; ++joint) candidates *= double(free - joint) / (positions - joint);
    return candidates;
}

// The host always lays the first row, so that shards mean the same for every kernel.
int chooseDeviceRows(const Problem& problem, const RowTable& table, int limit) {
    constexpr double longestListToPair = 3000;  // Beyond this, one request could outlast a launch.
    int rows = std::min({limit, problem.height - 1, problem.sparePositions() == 0 ? 3 : 2});
    if (rows == 2 && expectedCandidates(problem, table, problem.height - 2) > longestListToPair) rows = 1;
    return rows;
}

}  // namespace

void requireEnumerable(const Problem& problem) {
    requireOrderAndHeight(problem);
    kindFor(JobKind::Enumerate, problem.variant);
    if (problem.order > largestEnumeratedOrder && !problem.givens)
        throw badInput("walls are enumerated up to n = {}", largestEnumeratedOrder).with(Remedy::FindInstead);
}

Enumeration::Enumeration(const Problem& problem, Shard shard, int deviceRowLimit)
    : problem(problem),
      shard(shard),
      table(problem.order),
      usesBaseline(deviceRowLimit == 1),
      deviceRows(chooseDeviceRows(problem, table, deviceRowLimit)),
      hostRows(problem.height - deviceRows) {}

Enumeration::BrickRange Enumeration::firstBricks(int level, int previousBrick, RowMask taken) const {
    const int highest = problem.order - (problem.height - 1 - level);
    if (problem.sparePositions() != 0) return {previousBrick + 1, highest};
    // Every position is used, and only this row can still reach the lowest free one.
    const int lowestFree = std::countr_one(taken | 1);
    return {lowestFree, std::min(lowestFree, highest)};
}

std::vector<bool> Enumeration::reachableQueues() const {
    // Only joints within one brick of the left end bear on first bricks.
    const RowMask nearLeft = (RowMask{2} << problem.order) - 1;
    std::vector<RowMask> openings;
    for (const RowMask mask : table.masks)
        if (openings.empty() || openings.back() != (mask & nearLeft)) openings.push_back(mask & nearLeft);

    std::set<std::pair<int, RowMask>> states{{0, 0}};
    for (int level = 0; level < hostRows; ++level) {
        std::set<std::pair<int, RowMask>> next;
        for (const auto& [previous, taken] : states) {
            const auto [lowest, highest] = firstBricks(level, previous, taken);
            for (const RowMask opening : openings) {
                const int brick = std::countr_zero(opening);
                if (brick >= lowest && brick <= highest && (opening & taken) == 0) next.emplace(brick, taken | opening);
            }
        }
        states = std::move(next);
    }
    std::vector<bool> reachable(queueCount(), false);
    for (const auto& state : states) reachable[queueAfter(state.first)] = true;
    return reachable;
}

double Enumeration::checksPerRequest() const {
    if (deviceRows == 0) return 1;
    if (usesBaseline) return double(table.masks.size()) / 4;
    const double listed = expectedCandidates(problem, table, hostRows) * deviceRows / problem.order + 1;
    return double(table.prefixes.size()) * 2 + listed * (deviceRows == 1 ? 100 : listed / deviceRows);
}

HitSeries::HitSeries(const Enumeration& enumeration, const Job& job, const JobResult& result, std::uint64_t most)
    : enumeration_(enumeration),
      job_(job),
      result_(result),
      size_(std::min(result.hits.size() / (enumeration.deviceRows + 1), most)) {}

WallView HitSeries::at(std::size_t index, std::vector<Length>& scratch) const {
    const auto& [order, height, variant, givens] = enumeration_.problem;
    const std::size_t hostRows = enumeration_.hostRows;
    const auto words = std::span(result_.hits).subspan(index * (enumeration_.deviceRows + 1));
    scratch.resize(bricksEach());
    for (std::size_t row = 0; row < std::size_t(height); ++row) {
        const RowMask mask = row < hostRows ? enumeration_.table.masks[job_.requests.rows.at(words[0] * hostRows + row)]
                                            : words[1 + row - hostRows];
        bricksOfMask(mask, std::span(scratch).subspan(row * order, order));
    }
    return {order, scratch, {}};
}

}  // namespace bricklayer
