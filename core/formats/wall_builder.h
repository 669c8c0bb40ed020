#pragma once

#include "core/formats/wall_reader.h"

namespace bricklayer {

using Number = std::uint32_t;

// Where every reader puts the rows of a wall, and where the limits are kept.
class WallBuilder {
public:
    void addRow(std::span<const Number> lengths, std::size_t line);
    void setShifts(std::span<const Number> shifts) { wall_.shifts.assign(shifts.begin(), shifts.end()); }
    void setOrigin(Origin origin) { wall_.origin = std::move(origin); }

    void setGivens(GivensPointer givens) { stated_ = std::move(givens); }  // Those that the file itself states.

    // The first reason given is the one passed on.
    void markMisshapen(const Failure& reason);

    // Passes the wall on, if it has any rows, and starts afresh.
    void finish(const WallReceiver& receiver, std::size_t line);

    int order() const { return wall_.order; }
    int height() const { return height_; }
    std::span<const Length> bricks() const { return wall_.bricks; }
    int shiftCount() const { return int(wall_.shifts.size()); }
    bool isMisshapen() const { return misshapen_.has_value(); }
    std::size_t firstLine() const { return firstLine_; }
    std::size_t lastLine() const { return lastLine_; }

private:
    void measure(const WallReceiver& receiver);
    std::vector<Number> lengthsOf(int row) const;
    GivensPointer inferredLengths();

    Wall wall_;
    int height_ = 0;
    std::size_t firstLine_ = 0;
    std::size_t lastLine_ = 0;
    std::optional<Failure> misshapen_;
    std::vector<std::pair<std::size_t, Number>> longBricks_;  // Too long for `Length`, by their place in the wall.
    std::size_t firstLongLine_ = 0;
    GivensPointer stated_;
    GivensPointer inferred_;  // Kept for the next wall, which is likely to have the same.
};

bool isPermutation(std::span<const Number> numbers);

// These throw, naming the line, unless the text is whole numbers. 3.0 and 3e0 are whole.
Number wholeNumber(std::string_view text, std::size_t line);
std::vector<Number> wholeNumbers(std::string_view spaced, std::size_t line);

Failure nestedTooDeep(std::size_t line);

}  // namespace bricklayer
