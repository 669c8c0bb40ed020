#pragma once

#include <compare>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/wall/units.h"

namespace bricklayer {

constexpr int mostGivenBricks = 2000;  // In a row with its own lengths or with pins.
constexpr int mostGivenRows = 2000;
constexpr int greatestGivenWidth = 10'000'000;

// A brick that has its place. In a corral `start` is a position on the ring, whatever the row's shift.
struct Pin {
    int row = 0;
    int start = 0;
    int length = 0;

    int end() const { return start + length; }
    auto operator<=>(const Pin&) const = default;  // NOLINT(modernize-use-nullptr): it mistakes the 0 of a comparison.
};

class Givens;
using GivensPointer = std::shared_ptr<const Givens>;

// What a person has chosen for a wall: the lengths that every row is made of, and the bricks that are pinned.
//
// Bricks are numbered from 1 in order of length. So a row is a permutation of 1..n whatever the lengths are,
// and only what measures or prints a brick has to look here.
class Givens : public std::enable_shared_from_this<Givens> {
public:
    // These throw at bad lengths, and at pins that overlap or that their row has no brick for.
    Givens(std::vector<int> lengths, std::vector<Pin> pins);
    static GivensPointer of(std::vector<int> lengths) {
        return std::make_shared<Givens>(std::move(lengths), std::vector<Pin>());
    }
    static GivensPointer ofOrder(int order);
    static GivensPointer parse(std::string_view lengths);  // "2,3,5"
    GivensPointer withPins(std::vector<Pin> pins) const { return std::make_shared<Givens>(lengths_, std::move(pins)); }

    int order() const { return int(lengths_.size()); }
    int width() const { return width_; }
    bool hasOwnLengths() const { return hasOwnLengths_; }  // Other than 1..n.
    const std::vector<int>& lengths() const { return lengths_; }
    int lengthOf(Length brick) const { return brick - 1U < lengths_.size() ? lengths_[brick - 1] : 0; }
    Length firstBrickOf(int length) const;
    bool allowsPalindromes() const;  // Rows that are their own mirror image.

    // Numbers a row's bricks, equal ones from left to right. Returns a length that is too many, if there is one.
    std::optional<std::uint32_t> number(std::span<const std::uint32_t> row, std::span<Length> bricks) const;

    const std::vector<Pin>& pins() const { return pins_; }  // By row, and then from left to right.
    std::span<const Pin> pinsOf(int row) const;
    int pinnedRows() const { return pins_.empty() ? 0 : pins_.back().row + 1; }  // Up to the last that has a pin.
    bool isPinned(int row, Position start) const;

    // No wall of these lengths is higher, by counting positions. One this high need not exist.
    int wallHeightBound() const;

    std::string lengthsInFull() const;  // As `parse` takes them.
    std::string lengthsInBrief() const;
    std::string surplusInWords(std::uint32_t length) const;  // "a 7, which is not among the lengths"

    bool operator==(const Givens& other) const { return lengths_ == other.lengths_ && pins_ == other.pins_; }

private:
    void requirePinsFit(int row) const;

    std::vector<int> lengths_;
    std::vector<Pin> pins_;
    int width_ = 0;
    bool hasOwnLengths_ = false;
    mutable std::once_flag boundIsKnown_;
    mutable int bound_ = 0;
};

// A plain wall has no givens.
inline bool hasOwnLengths(const Givens* givens) { return givens != nullptr && givens->hasOwnLengths(); }
inline bool hasPins(const Givens* givens) { return givens != nullptr && !givens->pins().empty(); }
inline Position widthOf(int order, const Givens* givens) {
    return givens == nullptr ? widthOf(order) : givens->width();
}
inline int longestOf(int order, const Givens* givens) { return givens == nullptr ? order : givens->lengths().back(); }
inline GivensPointer unlessPlain(const GivensPointer& givens) {
    return hasOwnLengths(givens.get()) || hasPins(givens.get()) ? givens : nullptr;
}

std::string givensInWords(const Givens* givens);            // " of 2,3,5 with 2 pins", or nothing
std::string orderInWords(int order, const Givens* givens);  // "n = 5", "bricks 2,3,5"

}  // namespace bricklayer
