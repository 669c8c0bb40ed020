#pragma once

#include <algorithm>
#include <variant>

#include "core/wall/wall.h"

namespace bricklayer {

struct Brick {
    int row = 0;
    int index = 0;
    Position start = 0;  // From the row's own start: a corral's shift is not included.
    int length = 0;

    Position end() const { return start + length; }
    bool operator==(const Brick&) const = default;
};

// Which part of the construction laid a brick.
enum class Part : std::uint8_t { None, End, Zigzag, Hop, ZigzagAfterHop, Cycle, Patch };

// A wall that gives its rows and bricks when asked, and so need not be held whole. Any thread may ask.
class WallSource {
public:
    virtual ~WallSource() = default;

    virtual int order() const = 0;
    virtual int height() const = 0;
    virtual bool isCorral() const = 0;
    virtual Position shift(int row) const = 0;  // Below the width; 0 in a wall.

    virtual void readRow(int row, std::span<std::uint32_t> lengths) const = 0;

    // `offset` counts from the row's own start.
    virtual Brick brickAt(int row, Position offset) const = 0;
    virtual Brick brickNumber(int row, int index) const = 0;
    virtual int lengthOf(int row, int index) const { return brickNumber(row, index).length; }

    virtual const Givens* givens() const { return nullptr; }

    Position width() const { return widthOf(order(), givens()); }
    int longest() const { return longestOf(order(), givens()); }

    // Where on the wall an offset in a row lies, and the reverse.
    Position positionOf(int row, Position offset) const { return (offset + shift(row)) % width(); }
    Position offsetOf(int row, Position position) const { return (position + width() - shift(row)) % width(); }

    bool isPinned(const Brick& brick) const {
        return givens() != nullptr && givens()->isPinned(brick.row, positionOf(brick.row, brick.start));
    }
    bool hasJointAt(int row, Position position) const {
        const Position offset = offsetOf(row, position);
        return brickAt(row, offset).start == offset;
    }
};

// A source, or a wall with its own lengths, read a row of lengths at a time in the way of a WallView. A row is good
// until the next is asked for.
class StreamedRows {
public:
    explicit StreamedRows(const WallSource& source)
        : order(source.order()), givens(source.givens()), source_(&source), lengths_(order) {}
    explicit StreamedRows(WallView wall) : order(wall.order), givens(wall.givens), wall_(wall), lengths_(order) {}

    int height() const { return source_ != nullptr ? source_->height() : wall_.height(); }
    Position width() const { return widthOf(order, givens); }
    bool isCorral() const { return source_ != nullptr ? source_->isCorral() : wall_.isCorral(); }
    Position shift(int row) const { return source_ != nullptr ? source_->shift(row) : wall_.shift(row); }
    std::span<const std::uint32_t> row(int index) const {
        if (source_ != nullptr)
            source_->readRow(index, lengths_);
        else
            std::ranges::transform(wall_.row(index), lengths_.begin(),
                                   [this](Length brick) { return wall_.lengthOf(brick); });
        return lengths_;
    }

    int order;
    const Givens* givens;

private:
    const WallSource* source_ = nullptr;
    WallView wall_;
    mutable std::vector<std::uint32_t> lengths_;
};

// What the verifier and the writers take: a wall in memory, or a source. Each is written once, as a template
// over the two kinds of rows, so that millions of small walls a second pay for no virtual call.
class RowSource {
public:
    RowSource(WallView wall) : wall_(wall) {}
    RowSource(const WallSource& source) : wall_(&source) {}

    template <class Visit>
    decltype(auto) visit(Visit action) const {
        if (const auto* const view = std::get_if<WallView>(&wall_))
            return hasOwnLengths(view->givens) ? action(StreamedRows(*view)) : action(*view);
        return action(StreamedRows(*std::get<const WallSource*>(wall_)));
    }

private:
    std::variant<WallView, const WallSource*> wall_;
};

}  // namespace bricklayer
