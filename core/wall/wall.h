#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/memory.h"

namespace bricklayer {

using Length = std::uint16_t;
using Shift = std::uint32_t;
using Position = std::int64_t;

constexpr int smallestOrder = 2;
constexpr int largestOrder = 20'000;  // Of a wall in memory.
constexpr int largestConstructedOrder = 1'000'000;

constexpr Position widthOf(int order) { return Position{order} * (order + 1) / 2; }

// Rows of bricks, which need not make a valid wall. A corral has a shift for each row; a wall has none.
struct WallView {
    int order = 0;
    std::span<const Length> bricks;
    std::span<const Shift> shifts;

    int height() const { return order == 0 ? 0 : int(bricks.size() / std::size_t(order)); }
    Position width() const { return widthOf(order); }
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

    static Wall copyOf(WallView view, std::optional<Origin> origin = {}) {
        return {view.order,
                {view.bricks.begin(), view.bricks.end()},
                {view.shifts.begin(), view.shifts.end()},
                std::move(origin)};
    }

    WallView view() const { return {order, bricks, shifts}; }
    std::span<Length> row(int index) { return std::span(bricks).subspan(std::size_t(index) * order, order); }
};

using WallPointer = std::shared_ptr<const Wall>;
using WallList = std::vector<WallPointer>;

}  // namespace bricklayer
