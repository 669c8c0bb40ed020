#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/memory.h"
#include "core/wall/givens.h"
#include "core/wall/units.h"

namespace bricklayer {

// Rows of bricks, which need not make a valid wall. A corral has a shift for each row; a wall has none.
struct WallView {
    int order = 0;
    std::span<const Length> bricks;
    std::span<const Shift> shifts;
    const Givens* givens = nullptr;  // If there are any, `bricks` are numbers among its lengths.

    int height() const { return order == 0 ? 0 : int(bricks.size() / std::size_t(order)); }
    Position width() const { return widthOf(order, givens); }
    int lengthOf(Length brick) const { return hasOwnLengths(givens) ? givens->lengthOf(brick) : brick; }
    bool isCorral() const { return !shifts.empty(); }
    Position shift(int row) const { return isCorral() ? shifts[row] % Shift(width()) : 0; }
    std::span<const Length> row(int index) const { return bricks.subspan(std::size_t(index) * order, order); }
};

// The bricks of a row, by index, that are not laid yet. Their order means nothing.
struct UnlaidBricks {
    int first = 0;
    int end = 0;
};

// With the problem, this is enough to make a wall again.
struct Origin {
    std::string version;
    std::string variant;  // The options that chose the variant, such as "--corral".
    std::uint64_t seed = 0;
    std::uint64_t attempt = 0;

    bool operator==(const Origin&) const = default;
};

struct Wall {
    int order = 0;
    BulkVector<Length> bricks;
    std::vector<Shift> shifts;
    std::optional<Origin> origin;
    GivensPointer givens;

    static Wall copyOf(WallView view, std::optional<Origin> origin = {}) {
        return {view.order,
                {view.bricks.begin(), view.bricks.end()},
                {view.shifts.begin(), view.shifts.end()},
                std::move(origin),
                view.givens == nullptr ? nullptr : view.givens->shared_from_this()};
    }

    WallView view() const { return {order, bricks, shifts, givens.get()}; }
    std::span<Length> row(int index) { return std::span(bricks).subspan(std::size_t(index) * order, order); }
};

using WallPointer = std::shared_ptr<const Wall>;
using WallList = std::vector<WallPointer>;

}  // namespace bricklayer
