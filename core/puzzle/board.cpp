#include "core/puzzle/board.h"

#include <algorithm>
#include <array>

namespace bricklayer {

bool fitsBoard(const Problem& problem) {
    return !problem.variant.corral && problem.order <= mostBricksOnBoard && problem.width() <= widestBoard;
}

Board::Widths Board::Row::sums(int withoutLength) const {
    Widths sums = 1;
    for (const int length : loose) {
        if (length == withoutLength)
            withoutLength = 0;
        else
            sums |= sums << length;
    }
    return sums;
}

Board::Board(const Problem& problem, std::span<const Pin> bricks)
    : width_(problem.width()), spare_(problem.sparePositions()) {
    for (int row = 0; row < problem.height; ++row) rows_.push_back({problem.givens->lengths(), {{row, 0, width_}}});
    for (const Pin& brick : bricks) lay(brick);
}

void Board::lay(const Pin& brick) {
    Row& row = rows_[brick.row];
    row.loose.erase(std::ranges::find(row.loose, brick.length));
    const auto home = std::ranges::upper_bound(row.stretches, brick.start, {}, &Pin::start) - 1;
    const std::vector<Pin> rest = stretchesBetween(std::array{brick}, brick.row, home->start, home->end());
    row.stretches.insert(row.stretches.erase(home), rest.begin(), rest.end());
    isTaken_[brick.start] = isTaken_[brick.end()] = true;
}

bool Board::isFull() const {
    return std::ranges::all_of(rows_, [](const Row& row) { return row.loose.empty(); });
}

}  // namespace bricklayer
