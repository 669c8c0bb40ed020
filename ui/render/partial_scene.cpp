#include "ui/render/partial_scene.h"

#include <algorithm>
#include <set>

namespace bricklayer {

PartialScene::PartialScene(PartialWall wall) : wall_(std::move(wall)), rows_(wall_.problem.height) {
    const Problem& problem = wall_.problem;
    const GivensPointer all = problem.givens->withPins(wall_.allBricks());
    std::set<Position> clashes;
    for (int number = 0; number < problem.height; ++number) {
        const std::span<const Pin> bricks = all->pinsOf(number);
        auto& [shift, parts] = rows_[number];
        shift = problem.variant.corral && !bricks.empty() ? bricks.front().start : 0;
        for (const Pin& open : stretchesBetween(bricks, number, shift, shift + all->width()))
            parts.emplace_back(Brick{number, 0, open.start - shift, open.length}, false);
        for (const Pin& brick : bricks) {
            parts.emplace_back(Brick{number, 0, brick.start - shift, brick.length}, true);
            for (const int joint : {brick.start, brick.end() % all->width()})
                if ((joint != 0 || problem.variant.corral) &&
                    owners_.try_emplace(joint, number).first->second != number)
                    clashes.insert(joint);
        }
        std::ranges::sort(parts, {}, [](const auto& part) { return part.first.start; });
        for (int index = 0; auto& part : parts) part.first.index = index++;
    }
    clashes_.assign(clashes.begin(), clashes.end());
}

void PartialScene::readRow(int row, std::span<std::uint32_t> lengths) const {
    std::ranges::transform(rows_[row].parts, lengths.begin(), [](const auto& part) { return part.first.length; });
}

Brick PartialScene::brickAt(int row, Position offset) const {
    return (std::ranges::upper_bound(rows_[row].parts, offset, {}, [](const auto& part) { return part.first.start; }) -
            1)
        ->first;
}

std::optional<int> PartialScene::ownerOf(Position position) const {
    const auto owner = owners_.find(position);
    return owner == owners_.end() ? std::nullopt : std::optional(owner->second);
}

}  // namespace bricklayer
