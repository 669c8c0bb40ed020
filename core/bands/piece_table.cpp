#include "core/bands/piece_table.h"

namespace bricklayer {

PieceTable::PieceTable(const PiecedWall& wall)
    : order(wall.order()), ringWidth(wall.isCorral() ? wall.width() : 0), pattern(wall.pattern()) {
    constexpr std::size_t usualPieces = 20;  // Room that is not used costs no memory, but growing would double it.
    pieces.reserve(usualPieces * wall.height());
    for (int index = 0; index < wall.height(); ++index) {
        const PiecedRow row = wall.piecesOf(index);
        std::uint64_t bricks = 0;
        bool fits = row.shift >= 0 && row.shift < (wall.isCorral() ? wall.width() : 1);
        for (const RowPiece& piece : row.pieces) {
            bricks += piece.bricks();
            fits = fits && (piece.count == 0 || std::uint64_t{piece.first} + piece.count < pattern.size());
            pieces.push_back({piece.first, piece.count});
        }
        if (!fits || bricks != order) {
            malformedRow = index;
            return;
        }
        firstPieces.push_back(std::uint32_t(pieces.size()));
        shifts.push_back(row.shift);
    }
}

}  // namespace bricklayer
