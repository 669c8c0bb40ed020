#include "ui/files/export_choice.h"

#include <QRandomGenerator>

#include "core/puzzle/puzzle.h"
#include "ui/render/partial_scene.h"
#include "ui/render/scene.h"

namespace bricklayer {
namespace {

const PartialScene* partialOf(const DrawablePointer& wall) { return dynamic_cast<const PartialScene*>(wall.get()); }

}  // namespace

bool ExportChoice::isPartial() const { return walls.empty() && partialOf(onShow) != nullptr; }

bool ExportChoice::hasMorePuzzles() const {
    const auto order = std::uint64_t(onShow->order());
    return isPartial() && !hasOwnLengths(onShow->givens()) && order >= setting::puzzleOrder.least &&
           order <= setting::puzzleOrder.most && levelOf(partialOf(onShow)->wall());
}

std::vector<PartialWall> ExportChoice::partialWalls() const {
    const PartialWall& first = partialOf(onShow)->wall();
    std::vector<PartialWall> all;
    if (puzzles > 1)
        all = makePuzzles(first.problem.order, levelOf(first).value_or(Level::Medium),
                          QRandomGenerator::global()->generate64(), puzzles - 1)
                  .walls;
    all.insert(all.begin(), first);
    return all;
}

std::vector<DrawablePointer> ExportChoice::drawables() const {
    std::vector<DrawablePointer> all;
    if (isPartial())
        for (const PartialWall& wall : partialWalls()) all.push_back(std::make_shared<PartialScene>(wall));
    for (const WallPointer& wall : walls) all.push_back(std::make_shared<Scene>(wall));
    return all.empty() ? std::vector{onShow} : all;
}

std::vector<DrawablePointer> ExportChoice::forPreview(std::size_t most) const {
    constexpr std::size_t mostBricksIndexed = 20'000;
    std::vector<DrawablePointer> first(std::min(most, count()), onShow);
    for (std::size_t index = 0; index < first.size() && !walls.empty(); ++index)
        if (walls[index]->bricks.size() <= mostBricksIndexed) first[index] = std::make_shared<Scene>(walls[index]);
    return first;
}

}  // namespace bricklayer
