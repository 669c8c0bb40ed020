#include "core/wall/verifier.h"

#include <fmt/format.h>

#include <algorithm>

namespace bricklayer {
namespace {

template <class Visit>
void forEachJoint(WallView wall, int row, Visit visit) {
    const int width = wall.width();
    int position = wall.shift(row);
    for (const Length length : wall.row(row).first(wall.order - (wall.isCorral() ? 0 : 1))) {
        position += length;
        if (position >= width) position -= width;
        visit(position);
    }
}

Flaw clashAt(WallView wall, int position) {
    std::vector<int> rows;
    for (int row = 0; row < wall.height() && rows.size() < 2; ++row)
        forEachJoint(wall, row, [&](int joint) {
            if (joint == position) rows.push_back(row + 1);
        });
    return {Flaw::Kind::Clash, fmt::format("rows {} and {} meet at position {}", rows[0], rows[1], position)};
}

// In a wall with no clash, a row is known by its first brick.
std::optional<Flaw> checkSymmetry(WallView wall) {
    if (wall.isCorral()) return Flaw{Flaw::Kind::NotSymmetric, "symmetry is defined for walls, not corrals"};
    std::vector<int> rowStartingWith(wall.order + 1, 0);
    for (int row = 0; row < wall.height(); ++row) rowStartingWith[wall.row(row).front()] = row;
    for (int row = 0; row < wall.height(); ++row) {
        const auto bricks = wall.row(row);
        if (!std::equal(bricks.rbegin(), bricks.rend(), wall.row(rowStartingWith[bricks.back()]).begin()))
            return Flaw{Flaw::Kind::NotSymmetric, fmt::format("the mirror image of row {} is missing", row + 1)};
    }
    return std::nullopt;
}

std::optional<Flaw> checkBalance(WallView wall) {
    const int height = wall.height();
    const int first = wall.isCorral() ? 0 : 1;
    const int blocks = wall.order - first;
    if (const int free = wall.width() - first - blocks * height; free != 0)
        return Flaw{Flaw::Kind::NotBalanced, fmt::format("not balanced: it leaves {} of the positions free", free)};
    for (int row = 0; row < height; ++row) {
        std::vector<int> joints(blocks, 0);
        forEachJoint(wall, row, [&](int position) { ++joints[(position - first) / height]; });
        if (const auto empty = std::ranges::find(joints, 0); empty != joints.end()) {
            const auto start = first + (empty - joints.begin()) * height;
            return Flaw{Flaw::Kind::NotBalanced, fmt::format("not balanced: row {} has no joint in positions {} to {}",
                                                             row + 1, start, start + height - 1)};
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Flaw> Verifier::check(WallView wall, Variant required) {
    if (wall.order < smallestOrder || wall.order > largestOrder || wall.bricks.empty() ||
        wall.bricks.size() % wall.order != 0)
        return Flaw{Flaw::Kind::Malformed, "its bricks do not make whole rows"};
    if ((wall.isCorral() || required.corral) && int(wall.shifts.size()) != wall.height())
        return Flaw{Flaw::Kind::Malformed,
                    fmt::format("it has {} rows but {} shifts", wall.height(), wall.shifts.size())};
    std::optional<Flaw> flaw = checkRows(wall);
    if (!flaw) flaw = checkJoints(wall);
    if (!flaw && required.symmetric) flaw = checkSymmetry(wall);
    if (!flaw && required.balanced) flaw = checkBalance(wall);
    return flaw;
}

std::optional<Flaw> Verifier::checkRows(WallView wall) {
    lastRowWith_.assign(wall.order + 1, 0);
    for (int row = 1, height = wall.height(); row <= height; ++row) {
        for (const Length length : wall.row(row - 1)) {
            const bool exists = length >= 1 && length <= wall.order;
            if (!exists || lastRowWith_[length] == row)
                return Flaw{Flaw::Kind::NoPermutation, fmt::format("row {} is no permutation of 1..{}: it has {}{}",
                                                                   row, wall.order, length, exists ? " twice" : "")};
            lastRowWith_[length] = row;
        }
    }
    return std::nullopt;
}

std::optional<Flaw> Verifier::checkJoints(WallView wall) {
    covered_.assign(wall.width() / 8 + 1, 0);
    std::uint8_t* const covered = covered_.data();
    int leftmost = wall.width();
    for (int row = 0, height = wall.height(); row < height; ++row) {
        forEachJoint(wall, row, [&](int position) {
            const auto bit = std::uint8_t(1U << (position & 7));
            if ((covered[position >> 3] & bit) != 0) leftmost = std::min(leftmost, position);
            covered[position >> 3] |= bit;
        });
    }
    return leftmost == wall.width() ? std::nullopt : std::optional(clashAt(wall, leftmost));
}

}  // namespace bricklayer
