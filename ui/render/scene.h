#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "ui/render/drawable_wall.h"

namespace bricklayer {

// A wall in memory, with the index that lets any part of it be drawn at a cost set by the pixels.
// Making one takes time in proportion to the bricks; afterwards it is only read, by any thread.
class Scene final : public DrawableWall {
public:
    // The rows must be permutations; they may clash. `marked` is empty or has a flag for each brick,
    // and `gaps` one for each row. For drawing alone, it is enough that the rows are of the right width.
    explicit Scene(WallPointer wall, std::vector<bool> marked = {}, std::vector<UnlaidBricks> gaps = {});

    // Many times quicker to make, for thumbnails. It knows of no owners or clashes.
    static Scene withoutJoints(WallPointer wall);

    const WallPointer& wall() const { return wall_; }
    WallView view() const { return wall_->view(); }
    int freePositions() const { return freePositions_; }
    const std::vector<bool>& marks() const { return marked_; }
    bool hasMarks() const { return !marked_.empty(); }

    int order() const override { return wall_->order; }
    int height() const override { return height_; }
    bool isCorral() const override { return !wall_->shifts.empty(); }
    Position shift(int row) const override { return view().shift(row); }
    void readRow(int row, std::span<std::uint32_t> lengths) const override;
    Brick brickAt(int row, Position offset) const override;
    Brick brickNumber(int row, int index) const override;
    int lengthOf(int row, int index) const override { return view().lengthOf(view().row(row)[index]); }
    const Givens* givens() const override { return wall_->givens.get(); }
    std::optional<int> ownerOf(Position position) const override;
    std::span<const Position> clashes() const override { return clashes_; }
    std::optional<Origin> origin() const override { return wall_->origin; }
    bool isMarked(const Brick& brick) const override {
        return hasMarks() && marked_[std::size_t(brick.row) * wall_->order + brick.index];
    }
    bool isLaid(const Brick& brick) const override {
        return gaps_.empty() || brick.index < gaps_[brick.row].first || brick.index >= gaps_[brick.row].end;
    }

private:
    static constexpr int bricksPerMilestone = 32;

    Scene() = default;
    void indexRows(WallPointer wall);
    void indexJoints();
    std::span<const int> milestonesOf(int row) const;

    WallPointer wall_;
    std::vector<bool> marked_;
    std::vector<UnlaidBricks> gaps_;
    int height_ = 0;
    BulkVector<int> milestones_;        // The start of every so many bricks.
    BulkVector<std::uint16_t> owners_;  // Row + 1, or 0.
    std::vector<Position> clashes_;
    int freePositions_ = 0;
};

using ScenePointer = std::shared_ptr<const Scene>;

// Throws unless a scene can be made of the wall.
void requireDrawable(WallView wall);

// The same, for a wall whose rows are known to be permutations.
void requireDrawableHeight(WallView wall);

}  // namespace bricklayer
