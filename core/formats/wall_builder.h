#pragma once

#include "core/failure.h"
#include "core/formats/wall_reader.h"

namespace bricklayer {

using Number = std::uint32_t;

// Where every reader puts its rows, and where the limits are kept.
class WallBuilder {
public:
    explicit WallBuilder(const WallReceiver& receive) : receive_(receive) {}

    void addRow(std::span<const Number> lengths, std::size_t line);
    void setShifts(std::span<const Number> shifts) { wall_.shifts.assign(shifts.begin(), shifts.end()); }
    void setOrigin(Origin origin) { wall_.origin = std::move(origin); }

    // Passes the wall on, if it has any rows.
    void finishWall(std::size_t line);

    int order() const { return wall_.order; }
    int height() const { return height_; }
    std::uint64_t wallsBuilt() const { return wallsBuilt_; }

private:
    const WallReceiver& receive_;
    Wall wall_;
    int height_ = 0;
    std::size_t firstLine_ = 0;
    std::uint64_t wallsBuilt_ = 0;
};

// Throws, naming the line, unless all of the text is digits.
std::uint64_t wholeNumber(std::string_view text, std::size_t line, std::uint64_t largest = ~Number{0});
std::vector<Number> wholeNumbers(std::string_view spaced, std::size_t line);

}  // namespace bricklayer
