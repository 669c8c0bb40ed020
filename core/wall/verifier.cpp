#include "core/wall/verifier.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/cpu_dispatch.h"

namespace bricklayer {
namespace {

template <class Rows, class Visit>
void forEachJoint(const Rows& wall, int row, Visit visit) {
    Position position = wall.shift(row);
    if (!wall.isCorral()) {
        for (const auto length : wall.row(row).first(wall.order - 1)) visit(position += length);
        return;
    }
    const Position width = wall.width();
    for (const auto length : wall.row(row)) {
        position += length;
        if (position >= width) position -= width;
        visit(position);
    }
}

template <class Rows>
Flaw clashAt(const Rows& wall, Position position) {
    std::vector<int> rows;
    for (int row = 0; row < wall.height() && rows.size() < 2; ++row)
        forEachJoint(wall, row, [&](Position joint) {
            if (joint == position) rows.push_back(row + 1);
        });
    return clashOf(rows[0], rows[1], position);
}

// The leftmost position with two joints, or the width.
template <class Rows>
Position leftmostClash(const Rows& wall, std::vector<std::uint8_t>& bits) {
    Position leftmost = wall.width();
    bits.assign(leftmost / 8 + 1, 0);
    std::uint8_t* const covered = bits.data();
    for (int row = 0, height = wall.height(); row < height; ++row) {
        forEachJoint(wall, row, [&](Position position) {
            const auto bit = std::uint8_t(1U << (position & 7));
            if ((covered[position >> 3] & bit) != 0) leftmost = std::min(leftmost, position);
            covered[position >> 3] |= bit;
        });
    }
    return leftmost;
}

// The quick yes for a small wall: it covers as many positions as it has joints, and each row has every length.
// Nothing here reads what it has just stored, which is what slows the checks that can also say where a flaw is.
BRICKLAYER_HOT bool isSmallAndValid(WallView wall, std::vector<std::uint8_t>& marks) {
    constexpr int largestSmallOrder = 63;
    if (wall.order > largestSmallOrder || wall.givens != nullptr) return false;
    const std::uint64_t everyLength = (~std::uint64_t{0} >> (64 - wall.order)) << 1;
    marks.assign(wall.width() + 1, 0);
    std::uint8_t* const covered = marks.data();
    const int height = wall.height();
    for (int row = 0; row < height; ++row) {
        std::uint64_t lengths = 0;
        unsigned bitsUsed = 0;
        for (const unsigned length : wall.row(row)) {
            lengths |= std::uint64_t{1} << length % 64;
            bitsUsed |= length;
        }
        if (lengths != everyLength || bitsUsed >= 64) return false;
        forEachJoint(wall, row, [covered](Position position) { covered[position] = 1; });
    }
    return std::accumulate(marks.begin(), marks.end(), 0) ==
           std::int64_t{height} * (wall.order - (wall.isCorral() ? 0 : 1));
}

bool isSmallAndValid(const StreamedRows& /*wall*/, std::vector<std::uint8_t>& /*marks*/) { return false; }

Flaw noPermutation(int row, std::uint32_t order, std::uint32_t length) {
    return {Flaw::Kind::NoPermutation, fmt::format("row {} is no permutation of 1..{}: it has {}{}", row, order, length,
                                                   length >= 1 && length <= order ? " twice" : "")};
}

std::optional<Flaw> checkOwnLengths(const StreamedRows& wall) {
    std::vector<int> sorted;
    for (int row = 0; row < wall.height(); ++row) {
        const auto lengths = wall.row(row);
        sorted.assign(lengths.begin(), lengths.end());
        std::ranges::sort(sorted);
        if (sorted != wall.givens->lengths())
            return Flaw{Flaw::Kind::NoPermutation,
                        fmt::format("row {} is not made of the bricks {}", row + 1, wall.givens->lengthsInBrief())};
    }
    return std::nullopt;
}

template <class Rows>
std::optional<Flaw> checkPins(const Rows& wall) {
    std::vector<std::pair<Position, Position>> bricks;  // Of a row: each one's start and length.
    for (int row = 0; row < wall.givens->pinnedRows(); ++row) {
        bricks.clear();
        if (row < wall.height())
            for (Position start = wall.shift(row); const Position length : wall.row(row))
                bricks.emplace_back(std::exchange(start, (start + length) % wall.width()), length);
        std::ranges::sort(bricks);
        for (const Pin& pin : wall.givens->pinsOf(row))
            if (!std::ranges::binary_search(bricks, std::pair<Position, Position>(pin.start, pin.length)))
                return Flaw{Flaw::Kind::PinMissed,
                            fmt::format("row {} lacks its pinned {} at {}", row + 1, pin.length, pin.start)};
    }
    return std::nullopt;
}

std::optional<Flaw> checkShape(WallView wall) {
    if (wall.order < smallestOrder || wall.order > largestOrder || wall.bricks.empty() ||
        wall.bricks.size() % wall.order != 0)
        return Flaw{Flaw::Kind::Malformed, "its bricks do not make whole rows"};
    if (wall.isCorral() && int(wall.shifts.size()) != wall.height())
        return Flaw{Flaw::Kind::Malformed,
                    fmt::format("it has {} rows but {} shifts", wall.height(), wall.shifts.size())};
    return std::nullopt;
}

std::optional<Flaw> checkShape(const StreamedRows& wall) {
    return hasOwnLengths(wall.givens) ? checkOwnLengths(wall) : std::nullopt;
}

}  // namespace

Flaw clashOf(int row, int otherRow, Position position) {
    return {Flaw::Kind::Clash, fmt::format("rows {} and {} meet at position {}", row, otherRow, position)};
}

std::optional<Flaw> Verifier::check(const RowSource& wall, Variant required) {
    std::optional<Flaw> flaw = wall.visit([this](const auto& rows) {
        std::optional<Flaw> first = checkShape(rows);
        if (first || isSmallAndValid(rows, covered_)) return first;
        if (!hasOwnLengths(rows.givens)) first = checkRows(rows);
        if (!first && hasPins(rows.givens)) first = checkPins(rows);
        return first ? first : checkJoints(rows);
    });
    if (required == Variant{}) return flaw;
    for (const WallKind& kind : wallKinds())
        if (!flaw && kind.check != nullptr && required.includes(kind.variant)) flaw = kind.check(wall);
    return flaw;
}

template <class Rows>
std::optional<Flaw> Verifier::checkRows(const Rows& wall) {
    const auto order = std::uint32_t(wall.order);
    lastRowWith_.assign(order + 1, 0);
    int* const lastRowWith = lastRowWith_.data();
    for (int row = 1, height = wall.height(); row <= height; ++row) {
        for (const std::uint32_t length : wall.row(row - 1)) {
            if (length - 1 >= order || lastRowWith[length] == row) [[unlikely]]
                return noPermutation(row, order, length);
            lastRowWith[length] = row;
        }
    }
    return std::nullopt;
}

template <class Rows>
std::optional<Flaw> Verifier::checkJoints(const Rows& wall) {
    const Position leftmost = leftmostClash(wall, covered_);
    return leftmost == wall.width() ? std::nullopt : std::optional(clashAt(wall, leftmost));
}

std::optional<Flaw> checkCorral(const RowSource& source) {
    return source.visit([](const auto& wall) -> std::optional<Flaw> {
        if (wall.isCorral()) return std::nullopt;
        return Flaw{Flaw::Kind::NotOfKind, fmt::format("it has {} rows but 0 shifts", wall.height())};
    });
}

// In a wall with no clash, a row is known by its first brick.
std::optional<Flaw> checkSymmetry(const RowSource& source) {
    return source.visit([](const auto& wall) -> std::optional<Flaw> {
        if (wall.isCorral()) return Flaw{Flaw::Kind::NotOfKind, "symmetry is defined for walls, not corrals"};
        std::vector<int> rowStartingWith(wall.order + 1, 0);
        const auto brickOf = [&](int length) {
            return hasOwnLengths(wall.givens) ? wall.givens->firstBrickOf(length) : length;
        };
        for (int row = 0; row < wall.height(); ++row) rowStartingWith[brickOf(wall.row(row).front())] = row;
        const auto mirrors = wall;  // A streamed wall holds one row at a time.
        for (int row = 0; row < wall.height(); ++row) {
            const auto bricks = wall.row(row);
            if (!std::equal(bricks.rbegin(), bricks.rend(),
                            mirrors.row(rowStartingWith[brickOf(bricks.back())]).begin()))
                return Flaw{Flaw::Kind::NotOfKind, fmt::format("the mirror image of row {} is missing", row + 1)};
        }
        return std::nullopt;
    });
}

std::optional<Flaw> checkBalance(const RowSource& source) {
    return source.visit([](const auto& wall) -> std::optional<Flaw> {
        const int height = wall.height();
        const int first = wall.isCorral() ? 0 : 1;
        const int blocks = wall.order - first;
        if (const Position free = wall.width() - first - Position{blocks} * height; free != 0)
            return Flaw{Flaw::Kind::NotOfKind, fmt::format("not balanced: it leaves {} of the positions free", free)};
        for (int row = 0; row < height; ++row) {
            std::vector<int> joints(blocks, 0);
            forEachJoint(wall, row, [&](Position position) { ++joints[(position - first) / height]; });
            if (const auto empty = std::ranges::find(joints, 0); empty != joints.end()) {
                const Position start = first + (empty - joints.begin()) * height;
                return Flaw{Flaw::Kind::NotOfKind,
                            fmt::format("not balanced: row {} has no joint in positions {} to {}", row + 1, start,
                                        start + height - 1)};
            }
        }
        return std::nullopt;
    });
}

}  // namespace bricklayer
