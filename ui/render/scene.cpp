#include "ui/render/scene.h"

#include <algorithm>
#include <numeric>

#include "core/failure.h"
#include "core/wall/verifier.h"
#include "core/words.h"

namespace bricklayer {

void requireDrawableHeight(WallView wall) {
    if (wall.height() > largestOrder) throw badInput("a picture can have at most {} rows", grouped(largestOrder));
}

void requireDrawable(WallView wall) {
    requireDrawableHeight(wall);
    if (const auto flaw = Verifier().check(wall); flaw && flaw->kind != Flaw::Kind::Clash)
        throw answerIsNo("{}", flaw->text);
}

Scene::Scene(WallPointer wall, std::vector<bool> marked, std::vector<UnlaidBricks> gaps)
    : marked_(std::move(marked)), gaps_(std::move(gaps)) {
    indexRows(std::move(wall));
    indexJoints();
}

Scene Scene::withoutJoints(WallPointer wall) {
    Scene scene;
    scene.indexRows(std::move(wall));
    return scene;
}

void Scene::indexRows(WallPointer wall) {
    wall_ = std::move(wall);
    height_ = view().height();
    milestones_.reserve(std::size_t(height_) * (order() / bricksPerMilestone + 1));
    for (int row = 0; row < height_; ++row) {
        const auto bricks = view().row(row);
        for (int index = 0, start = 0; index < order(); index += bricksPerMilestone) {
            milestones_.push_back(start);
            const auto stretch = bricks.subspan(index, std::min(bricksPerMilestone, order() - index));
            start = hasOwnLengths(givens())
                        ? std::accumulate(stretch.begin(), stretch.end(), start,
                                          [this](int sum, Length brick) { return sum + givens()->lengthOf(brick); })
                        : std::accumulate(stretch.begin(), stretch.end(), start);
        }
    }
}

// Goes along the wall in bands, so that the owners being written stay in the cache.
void Scene::indexJoints() {
    const WallView wall = view();
    const int joints = order() - (isCorral() ? 0 : 1);
    const int band = 32 * longest();
    const int length = int(width());
    owners_.assign(length, 0);
    std::vector<std::pair<int, int>> cursors(height_);  // Each row's next brick and its start.
    for (int limit = band; limit < length + band; limit += band) {
        for (int row = 0; row < height_; ++row) {
            const auto bricks = wall.row(row);
            const int shift = int(wall.shift(row));
            const UnlaidBricks gap = gaps_.empty() ? UnlaidBricks() : gaps_[row];
            int index = cursors[row].first;
            int start = cursors[row].second;
            for (; index < joints && start < limit; ++index) {
                start += wall.lengthOf(bricks[index]);
                if (index >= gap.first && index + 1 < gap.end) continue;
                const int position = start + shift - (start + shift >= length ? length : 0);
                if (owners_[position] == 0)
                    owners_[position] = std::uint16_t(row + 1);
                else
                    clashes_.push_back(position);
            }
            cursors[row] = {index, start};
        }
    }
    freePositions_ = length - (isCorral() ? 0 : 1) - (joints * height_ - int(clashes_.size()));
    std::ranges::sort(clashes_);
    clashes_.erase(std::unique(clashes_.begin(), clashes_.end()), clashes_.end());
}

std::span<const int> Scene::milestonesOf(int row) const {
    const std::size_t perRow = (order() - 1) / bricksPerMilestone + 1;
    return std::span(milestones_).subspan(row * perRow, perRow);
}

void Scene::readRow(int row, std::span<std::uint32_t> lengths) const {
    const WallView wall = view();
    std::ranges::transform(wall.row(row), lengths.begin(), [&](Length brick) { return wall.lengthOf(brick); });
}

Brick Scene::brickAt(int row, Position offset) const {
    // Bricks are spread evenly as a rule, so a guess is nearer than a bisection's first steps.
    const auto milestones = milestonesOf(row);
    auto stone = std::size_t(offset * std::ssize(milestones) / width());
    while (milestones[stone] > offset) --stone;
    while (stone + 1 < milestones.size() && milestones[stone + 1] <= offset) ++stone;

    const WallView wall = view();
    const auto bricks = wall.row(row);
    int index = int(stone) * bricksPerMilestone;
    int start = milestones[stone];
    while (start + wall.lengthOf(bricks[index]) <= offset) start += wall.lengthOf(bricks[index++]);
    return {row, index, start, wall.lengthOf(bricks[index])};
}

Brick Scene::brickNumber(int row, int index) const {
    int start = milestonesOf(row)[index / bricksPerMilestone];
    for (int before = index - index % bricksPerMilestone; before < index; ++before) start += lengthOf(row, before);
    return {row, index, start, lengthOf(row, index)};
}

std::optional<int> Scene::ownerOf(Position position) const {
    if (position < 0 || position >= std::ssize(owners_) || owners_[position] == 0) return std::nullopt;
    return owners_[position] - 1;
}

}  // namespace bricklayer
