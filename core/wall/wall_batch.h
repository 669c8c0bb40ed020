#pragma once

#include "core/wall/problem.h"

namespace bricklayer {

// Walls of one problem, stored end to end.
class WallBatch {
public:
    WallBatch() = default;
    explicit WallBatch(const Problem& problem)
        : order_(problem.order),
          wallBricks_(problem.brickCount()),
          shifts_(problem.shifts()),
          givens_(problem.givens) {}

    std::size_t size() const { return bricks_.size() / wallBricks_; }
    std::size_t bricksEach() const { return wallBricks_; }
    WallView operator[](std::size_t index) const {
        const std::span<const Shift> shifts =
            ownShifts_.empty() ? shifts_ : std::span(ownShifts_).subspan(index * shifts_.size(), shifts_.size());
        return {order_, std::span(bricks_).subspan(index * wallBricks_, wallBricks_), shifts, givens_.get()};
    }

    void reserve(std::size_t walls) { bricks_.reserve(walls * wallBricks_); }
    void resize(std::size_t walls) { bricks_.resize(walls * wallBricks_); }
    std::span<Length> bricksOf(std::size_t index) {
        return std::span(bricks_).subspan(index * wallBricks_, wallBricks_);
    }

    // The new wall's bricks are for the caller to fill in.
    std::span<Length> append() {
        resize(size() + 1);
        return bricksOf(size() - 1);
    }

    // With its own shifts. A batch is filled either in this way or in the others.
    void append(WallView wall) {
        bricks_.insert(bricks_.end(), wall.bricks.begin(), wall.bricks.end());
        ownShifts_.insert(ownShifts_.end(), wall.shifts.begin(), wall.shifts.end());
    }

private:
    int order_ = 0;
    std::size_t wallBricks_ = 1;
    std::vector<Shift> shifts_;
    std::vector<Shift> ownShifts_;
    GivensPointer givens_;
    BulkVector<Length> bricks_;
};

}  // namespace bricklayer
