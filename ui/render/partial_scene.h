#pragma once

#include <map>
#include <vector>

#include "core/wall/partial_wall.h"
#include "ui/render/drawable_wall.h"

namespace bricklayer {

// A partial wall for the renderer. Each open stretch is a brick that is not laid.
class PartialScene final : public DrawableWall {
public:
    explicit PartialScene(PartialWall wall);

    const PartialWall& wall() const { return wall_; }
    bool isSolved() const { return clashes_.empty() && wall_.allBricks().size() == wall_.problem.brickCount(); }

    int order() const override { return wall_.problem.order; }
    int height() const override { return wall_.problem.height; }
    bool isCorral() const override { return wall_.problem.variant.corral; }
    const Givens* givens() const override { return wall_.problem.givens.get(); }
    Position shift(int row) const override { return rows_[row].shift; }
    void readRow(int row, std::span<std::uint32_t> lengths) const override;  // It must be full.
    int partsIn(int row) const override { return int(rows_[row].parts.size()); }
    Brick brickAt(int row, Position offset) const override;
    Brick brickNumber(int row, int index) const override { return rows_[row].parts[index].first; }
    bool isLaid(const Brick& brick) const override { return rows_[brick.row].parts[brick.index].second; }
    std::optional<int> ownerOf(Position position) const override;
    std::span<const Position> clashes() const override { return clashes_; }

private:
    struct Row {
        int shift = 0;
        std::vector<std::pair<Brick, bool>> parts;  // With whether it is laid.
    };

    PartialWall wall_;
    std::vector<Row> rows_;
    std::map<Position, int> owners_;
    std::vector<Position> clashes_;
};

using PartialPointer = std::shared_ptr<const PartialScene>;

}  // namespace bricklayer
