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
    Wall wall_;
    int height_ = 0;
    std::size_t firstLine_ = 0;
    std::size_t lastLine_ = 0;
    std::optional<Failure> misshapen_;
};

bool isPermutation(std::span<const Number> numbers);

// These throw, naming the line, unless the text is whole numbers. 3.0 and 3e0 are whole.
Number wholeNumber(std::string_view text, std::size_t line);
std::vector<Number> wholeNumbers(std::string_view spaced, std::size_t line);

Failure nestedTooDeep(std::size_t line);

}  // namespace bricklayer
