#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/wall/wall.h"

namespace bricklayer {

struct Brick {
    int row = 0;
    int index = 0;
    int start = 0;  // From the row's own start: a corral's shift is not included.
    int length = 0;

    int end() const { return start + length; }
    bool operator==(const Brick&) const = default;
};

// A wall with the index that lets any part of it be drawn at a cost set by the pixels.
// Making one takes time in proportion to the bricks; afterwards it is only read, by any thread.
class Scene {
public:
    // The rows must be permutations; they may clash. `marked` is empty or has a flag for each brick.
    explicit Scene(WallPointer wall, std::vector<bool> marked = {});

    // Many times quicker to make, for thumbnails. It knows of no owners or clashes.
    static Scene withoutJoints(WallPointer wall);

    const WallPointer& wall() const { return wall_; }
    WallView view() const { return wall_->view(); }
    int order() const { return wall_->order; }
    int height() const { return height_; }
    int width() const { return widthOf(wall_->order); }
    bool isCorral() const { return !wall_->shifts.empty(); }

    // `offset` counts from the row's own start.
    Brick brickAt(int row, int offset) const;
    Brick brickNumber(int row, int index) const;

    // Where on the drawn wall an offset in a row lies, and the reverse.
    int positionOf(int row, int offset) const { return (offset + view().shift(row)) % width(); }
    int offsetOf(int row, int position) const { return (position + width() - view().shift(row)) % width(); }

    // The first row with a joint at the position.
    std::optional<int> ownerOf(int position) const;
    std::span<const int> clashes() const { return clashes_; }  // Positions, in order.
    int freePositions() const { return freePositions_; }
    const std::vector<bool>& marks() const { return marked_; }
    bool hasMarks() const { return !marked_.empty(); }
    bool isMarked(const Brick& brick) const {
        return hasMarks() && marked_[std::size_t(brick.row) * wall_->order + brick.index];
    }

private:
    static constexpr int bricksPerMilestone = 32;

    Scene() = default;
    void indexRows(WallPointer wall);
    void indexJoints();
    std::span<const int> milestonesOf(int row) const;

    WallPointer wall_;
    std::vector<bool> marked_;
    int height_ = 0;
    BulkVector<int> milestones_;        // The start of every so many bricks.
    BulkVector<std::uint16_t> owners_;  // Row + 1, or 0.
    std::vector<int> clashes_;
    int freePositions_ = 0;
};

using ScenePointer = std::shared_ptr<const Scene>;

// Throws unless a scene can be made of the wall.
void requireDrawable(WallView wall);

// The same, for a wall whose rows are known to be permutations.
void requireDrawableHeight(WallView wall);

}  // namespace bricklayer
