#pragma once

#include <bitset>
#include <vector>

#include "core/wall/partial_wall.h"

namespace bricklayer {

constexpr int widestBoard = 127;
constexpr int mostBricksOnBoard = 16;  // In a row.

// Whether a partial wall is small enough to be played, and reasoned about.
bool fitsBoard(const Problem& problem);

// A partly laid wall, as a player sees it.
class Board {
public:
    using Widths = std::bitset<widestBoard + 1>;

    struct Row {
        std::vector<int> loose;      // Sorted.
        std::vector<Pin> stretches;  // From left to right.

        Widths sums(int withoutLength = 0) const;  // That some of the loose bricks make.
    };

    Board(const Problem& problem, std::span<const Pin> bricks);

    void lay(const Pin& brick);  // It must lie within a stretch, and be loose.

    const std::vector<Row>& rows() const { return rows_; }
    int width() const { return width_; }
    int sparePositions() const { return spare_; }
    bool isTaken(int position) const { return isTaken_[position]; }
    bool isFull() const;

private:
    int width_;
    int spare_;
    std::vector<Row> rows_;
    Widths isTaken_;
};

}  // namespace bricklayer
