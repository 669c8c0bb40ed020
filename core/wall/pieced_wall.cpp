#include "core/wall/pieced_wall.h"

#include <atomic>
#include <stdexcept>

namespace bricklayer {
namespace {

std::atomic<std::uint64_t> piecedWallsMade = 0;

Position widthOfPiece(const RowPiece& piece, std::span<const std::uint64_t> pattern) {
    return Position(piece.count == 0 ? piece.first : pattern[piece.first + piece.count] - pattern[piece.first]);
}

// `head` has the row, index and start of the piece's first brick.
Brick brickOfPiece(const Brick& head, const RowPiece& piece, int place, std::span<const std::uint64_t> pattern) {
    if (piece.count == 0) return {head.row, head.index, head.start, int(piece.first)};
    const std::size_t joint = piece.first + place;
    return {head.row, head.index + place, head.start + Position(pattern[joint] - pattern[piece.first]),
            int(pattern[joint + 1] - pattern[joint])};
}

}  // namespace

PiecedWall::PiecedWall() : serial_(++piecedWallsMade) {}

// A painter asks many times over about one row.
const PiecedRow& PiecedWall::recentRow(int row) const {
    thread_local std::pair<std::uint64_t, int> key;
    thread_local PiecedRow recent;
    if (key != std::pair(serial_, row)) {
        recent = piecesOf(row);
        key = {serial_, row};
    }
    return recent;
}

void PiecedWall::readRow(int row, std::span<std::uint32_t> lengths) const {
    const std::span<const std::uint64_t> joints = pattern();
    for (const RowPiece piece : recentRow(row).pieces) {
        if (piece.bricks() > std::ssize(lengths)) throw std::logic_error("a row has too many bricks");
        if (piece.count == 0) lengths.front() = piece.first;
        for (std::size_t index = 0, joint = piece.first; index < piece.count; ++index, ++joint)
            lengths[index] = std::uint32_t(joints[joint + 1] - joints[joint]);
        lengths = lengths.subspan(piece.bricks());
    }
}

Brick PiecedWall::brickAt(int row, Position offset) const {
    const std::span<const std::uint64_t> joints = pattern();
    Brick head{row};
    for (const RowPiece& piece : recentRow(row).pieces) {
        const Position end = head.start + widthOfPiece(piece, joints);
        if (offset < end && piece.count == 0) return brickOfPiece(head, piece, 0, joints);
        if (offset < end) {
            const std::uint32_t joint = kernel::jointAtOrBefore(joints.data(), piece.first, piece.first + piece.count,
                                                                joints[piece.first] + offset - head.start);
            return brickOfPiece(head, piece, int(joint - piece.first), joints);
        }
        head = {row, head.index + piece.bricks(), end};
    }
    throw std::out_of_range("a position is beyond its row");
}

Brick PiecedWall::brickNumber(int row, int index) const {
    const std::span<const std::uint64_t> joints = pattern();
    Brick head{row};
    for (const RowPiece& piece : recentRow(row).pieces) {
        if (index < head.index + piece.bricks()) return brickOfPiece(head, piece, index - head.index, joints);
        head = {row, head.index + piece.bricks(), head.start + widthOfPiece(piece, joints)};
    }
    throw std::out_of_range("a brick is beyond its row");
}

Part PiecedWall::partOf(const Brick& brick) const {
    int end = 0;
    for (const RowPiece& piece : recentRow(brick.row).pieces)
        if (brick.index < (end += piece.bricks())) return piece.part;
    return Part::None;
}

}  // namespace bricklayer
