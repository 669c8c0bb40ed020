#include "core/wall/givens.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

#include "core/failure.h"
#include "core/setting.h"
#include "core/wall/height_bound.h"
#include "core/words.h"

namespace bricklayer {

Givens::Givens(std::vector<int> lengths, std::vector<Pin> pins) : lengths_(std::move(lengths)), pins_(std::move(pins)) {
    if (order() < smallestOrder || order() > mostGivenBricks)
        throw badInput("a row with its own lengths or with pins has {} to {} bricks, not {}", smallestOrder,
                       grouped(mostGivenBricks), grouped(order()));
    std::ranges::sort(lengths_);
    if (lengths_.front() < 1) throw badInput("a brick cannot have the length {}", lengths_.front());
    const Position width = std::accumulate(lengths_.begin(), lengths_.end(), Position{0});
    if (width > greatestGivenWidth)
        throw badInput("the bricks make a row {} wide, and the limit is {}", grouped(width),
                       grouped(greatestGivenWidth));
    width_ = int(width);
    hasOwnLengths_ = lengths_.back() != order() || std::ranges::adjacent_find(lengths_) != lengths_.end();

    std::ranges::sort(pins_);
    if (!pins_.empty() && (pins_.front().row < 0 || pinnedRows() > mostGivenRows))
        throw badInput("row {} has a pin, and rows count from 1 to {}", pins_.front().row < 0 ? 0 : pinnedRows(),
                       grouped(mostGivenRows));
    for (int row = 0; row < pinnedRows(); ++row) requirePinsFit(row);
}

// A pin may run over the end here, as it can in a corral.
void Givens::requirePinsFit(int row) const {
    const std::span<const Pin> pins = pinsOf(row);
    std::vector<std::uint32_t> lengths;
    for (const Pin& pin : pins) lengths.push_back(pin.length);
    std::vector<Length> bricks(pins.size());
    if (const auto surplus = number(lengths, bricks))
        throw badInput("row {} has {}", row + 1, surplusInWords(*surplus));
    for (std::size_t index = 0; index < pins.size(); ++index) {
        const Pin& pin = pins[index];
        if (pin.start < 0 || pin.start >= width_)
            throw badInput("row {} has a pin at {}, and is only {} wide", row + 1, pin.start, width_);
        const Pin& next = pins[(index + 1) % pins.size()];
        if (pin.end() > next.start + (index + 1 == pins.size() ? width_ : 0))
            throw badInput("row {} has pins that overlap: the {} at {} and the {} at {}", row + 1, pin.length,
                           pin.start, next.length, next.start);
    }
}

GivensPointer Givens::ofOrder(int order) {
    std::vector<int> lengths(order);
    std::iota(lengths.begin(), lengths.end(), 1);
    return of(std::move(lengths));
}

GivensPointer Givens::parse(std::string_view lengths) {
    constexpr std::string_view separators = ", ;\t\r\n[]";
    constexpr Setting length{"the length of a brick", "", 1, greatestGivenWidth};
    std::vector<int> parsed;
    for (auto start = lengths.find_first_not_of(separators); start != std::string_view::npos;) {
        const auto end = lengths.find_first_of(separators, start);
        parsed.push_back(int(length.parse(lengths.substr(start, end - start))));
        start = lengths.find_first_not_of(separators, end);
    }
    return of(std::move(parsed));
}

Length Givens::firstBrickOf(int length) const {
    return Length(std::ranges::lower_bound(lengths_, length) - lengths_.begin() + 1);
}

bool Givens::allowsPalindromes() const {
    int unpaired = 0;
    for (int index = 0; index < order(); ++index) {
        if (index + 1 < order() && lengths_[index] == lengths_[index + 1])
            ++index;
        else
            ++unpaired;
    }
    return unpaired <= 1;
}

std::optional<std::uint32_t> Givens::number(std::span<const std::uint32_t> row, std::span<Length> bricks) const {
    thread_local std::vector<Length> equalsTaken;
    equalsTaken.assign(order() + 2, 0);
    for (std::size_t index = 0; index < row.size(); ++index) {
        const Length first = firstBrickOf(int(row[index]));
        bricks[index] = Length(first + equalsTaken[first]++);
        if (row[index] == 0 || std::uint32_t(lengthOf(bricks[index])) != row[index]) return row[index];
    }
    return std::nullopt;
}

std::span<const Pin> Givens::pinsOf(int row) const {
    return {std::ranges::lower_bound(pins_, row, {}, &Pin::row), std::ranges::upper_bound(pins_, row, {}, &Pin::row)};
}

bool Givens::isPinned(int row, Position start) const {
    return std::ranges::binary_search(pinsOf(row), start, {}, &Pin::start);
}

int Givens::wallHeightBound() const {
    std::call_once(boundIsKnown_, [this] { bound_ = heightBoundOf(lengths_); });
    return bound_;
}

std::string Givens::lengthsInFull() const { return fmt::format("{}", fmt::join(lengths_, ",")); }

std::string Givens::lengthsInBrief() const {
    constexpr int mostListed = 12;
    if (order() <= mostListed) return lengthsInFull();
    return fmt::format("{},…,{} ({} in all)", fmt::join(std::span(lengths_).first(4), ","), lengths_.back(),
                       grouped(order()));
}

std::string Givens::surplusInWords(std::uint32_t length) const {
    const auto count = std::ranges::count(lengths_, Position{length});
    const std::string all = hasOwnLengths_ ? lengthsInBrief() : fmt::format("1 to {}", order());
    if (count == 0) return fmt::format("the length {}, which is not among {}", length, all);
    return fmt::format("the length {} more than {}", length, count == 1 ? "once" : fmt::format("{} times", count));
}

std::string givensInWords(const Givens* givens) {
    return (hasOwnLengths(givens) ? " of " + givens->lengthsInBrief() : "") +
           (hasPins(givens) ? " with " + counted(givens->pins().size(), "pin") : "");
}

std::string orderInWords(int order, const Givens* givens) {
    return hasOwnLengths(givens) ? "bricks " + givens->lengthsInBrief() : "n = " + grouped(order);
}

}  // namespace bricklayer
