#include "core/find/highest.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/exact/impossibility.h"
#include "core/find/given_attempt.h"

namespace bricklayer {

Probe probe(const Problem& problem, std::uint64_t seed, const std::stop_token& stop) {
    constexpr std::uint32_t workInASlice = 1 << 18;
    const std::uint64_t effort = 15'000'000 + 4 * problem.brickCount();
    if (plainObstacleTo(problem)) return {.hasProvedNone = true};
    if (const auto catalogue = quickCatalogueOf(problem)) {
        if (catalogue->walls() == 0) return {.hasProvedNone = true};
        return {Wall::copyOf(Catalogue::Reader(*catalogue).wallAt(seed % catalogue->walls()))};
    }
    GivenAttempts attempts(problem);
    for (std::uint64_t attempt = 0, work = 0; work < effort && !stop.stop_requested();) {
        if (!attempts.isActive()) {
            attempts.start(seed, attempt++);
            work += problem.brickCount();
        }
        work += attempts.advance(workInASlice);
        if (attempts.hasWall()) return {attempts.wall()};
        if (attempts.hasProvedNone()) return {.hasProvedNone = true};
    }
    // One long turn goes further towards a proof than the attempts' many short ones.
    constexpr std::size_t mostBricksExhausted = 200;
    if (problem.brickCount() - problem.givens->pins().size() > mostBricksExhausted) return {};
    Catalogue solver(problem, 256 * mebibyte, seed);
    while (solver.workDone() < 3 * effort && !stop.stop_requested() &&
           solver.advance(workInASlice) == Catalogue::State::Working) {
    }
    if (solver.state() == Catalogue::State::FoundOne) return {solver.foundWall()};
    return {.hasProvedNone = solver.state() == Catalogue::State::Counted};
}

std::string Highest::inWords() const {
    if (proof == Proof::None)
        return fmt::format("height {} is the best found, and is not proved greatest: counting positions allows {}",
                           height, bound);
    return fmt::format("height {} is the greatest, proved by {}", height,
                       proof == Proof::Counting ? "counting positions" : "exhaustion");
}

// The bound is tried first, since it is often reached, and then heights are bisected. A wall less an open row is a
// wall, so one height that has none rules out all above it. That fails for symmetric walls with pins or palindromes:
// there a few heights are tried in turn.
std::optional<Highest> findHighest(const Problem& problem, const std::stop_token& stop) {
    constexpr int fewHeights = 12;
    const int bound = greatestHeight(problem.order, problem.variant, problem.givens.get());
    if (!problem.givens) return Highest{bound, Highest::Proof::Counting, bound};
    const bool isMonotone =
        !problem.variant.symmetric || (!hasPins(problem.givens.get()) && !problem.givens->allowsPalindromes());
    std::vector<int> heights;
    for (Problem each = problem; each.height >= std::max(1, problem.givens->pinnedRows()); --each.height)
        if (!each.isRuledOut()) heights.push_back(each.height);
    const bool goesInTurn = !isMonotone && heights.size() <= fewHeights;

    std::size_t failed = 0;              // The heights before this place gave no wall,
    std::size_t found = heights.size();  // and this one did.
    bool isProved = true;
    while (failed < found) {
        const std::size_t place = failed == 0 || goesInTurn ? failed : (failed + found) / 2;
        Problem tried = problem;
        tried.height = heights[place];
        const Probe outcome = probe(tried, 0, stop);
        if (stop.stop_requested()) return std::nullopt;
        if (outcome.wall) {
            found = place;
            continue;
        }
        failed = place + 1;
        isProved = outcome.hasProvedNone && (isMonotone || (goesInTurn && isProved));
    }
    if (found == heights.size()) {
        Problem lowest = problem;
        if (!heights.empty()) lowest.height = heights.back();
        if (isProved) throw noSuchWall(lowest, plainObstacleTo(lowest));
        throw answerIsNo("no {} was found at any height; with a height given, the search goes on longer",
                         problem.variant.noun());
    }
    using enum Highest::Proof;
    return Highest{heights[found],
                   heights[found] == bound ? Counting
                   : isProved && found > 0 ? Exhaustion
                                           : None,
                   bound};
}

}  // namespace bricklayer
