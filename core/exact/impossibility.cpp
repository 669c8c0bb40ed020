#include "core/exact/impossibility.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <unordered_map>

#include "core/exact/brick_split.h"
#include "core/wall/partial_wall.h"
#include "core/wall/verifier.h"

namespace bricklayer {
namespace {

std::optional<std::string> pinnedClash(const Problem& problem) {
    std::unordered_map<int, int> rowAt;
    for (const Pin& pin : problem.givens->pins()) {
        for (const int joint : {pin.start, pin.end() % problem.width()}) {
            if (joint == 0 && !problem.variant.corral) continue;
            if (const int owner = rowAt.try_emplace(joint, pin.row).first->second; owner != pin.row)
                return "the pins of " + clashOf(owner + 1, pin.row + 1, joint).text;
        }
    }
    return std::nullopt;
}

std::optional<std::string> unfillableRow(const Problem& problem, int row) {
    const std::span<const Pin> pins = problem.givens->pinsOf(row);
    if (pins.empty()) return std::nullopt;
    const int from = problem.variant.corral ? pins.front().start : 0;
    std::vector<int> widths;
    for (const Pin& stretch : stretchesBetween(pins, row, from, from + problem.width()))
        widths.push_back(stretch.length);
    if (!splitBricks(lengthsBeside(*problem.givens, pins), widths, 0).isImpossible) return std::nullopt;
    return fmt::format("the loose bricks of row {} cannot fill its open stretches, which are {} wide", row + 1,
                       fmt::join(widths, ", "));
}

}  // namespace

std::optional<std::string> plainObstacleTo(const Problem& problem) {
    if (!hasPins(problem.givens.get())) return std::nullopt;
    std::optional<std::string> obstacle = pinnedClash(problem);
    for (int row = 0; row < problem.givens->pinnedRows() && !obstacle; ++row) obstacle = unfillableRow(problem, row);
    return obstacle;
}

Failure noSuchWall(const Problem& problem, const std::optional<std::string>& reason) {
    const std::string wanted = fmt::format("{} of height {}", problem.variant.noun(), problem.height);
    if (!hasPins(problem.givens.get())) return answerIsNo("these bricks make no {}: every way was tried", wanted);
    return answerIsNo("no completion exists: {}", reason.value_or(fmt::format("every way to a {} was tried", wanted)));
}

}  // namespace bricklayer
