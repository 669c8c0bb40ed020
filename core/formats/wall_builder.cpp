#include "core/formats/wall_builder.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <numeric>

#include "core/words.h"

namespace bricklayer {

void WallBuilder::addRow(std::span<const Number> lengths, std::size_t line) {
    if (lengths.size() > largestOrder || (height_ == 0 && lengths.size() < smallestOrder))
        throw badInput("line {}: a row has {} to {} bricks, and this one has {}", line, smallestOrder,
                       grouped(largestOrder), grouped(lengths.size()));
    if (height_ == 0) {
        wall_.order = int(lengths.size());
        firstLine_ = line;
    }
    lastLine_ = line;
    if (std::size_t(++height_) * wall_.order > mostBricksRead)
        throw badInput("line {}: the wall has more bricks than the limit of {}", line, grouped(mostBricksRead));
    if (misshapen_) return;

    if (int(lengths.size()) != wall_.order)
        return markMisshapen(
            answerIsNo("line {} has {} but line {} has {}, so they are not permutations of the same lengths", line,
                       counted(lengths.size(), "brick"), firstLine_, wall_.order));
    if (std::ranges::max(lengths) > std::numeric_limits<Length>::max()) {
        if (longBricks_.empty()) firstLongLine_ = line;
        for (std::size_t index = 0; index < lengths.size(); ++index)
            if (lengths[index] > std::numeric_limits<Length>::max())
                longBricks_.emplace_back(wall_.bricks.size() + index, lengths[index]);
    }
    wall_.bricks.resize(wall_.bricks.size() + lengths.size());
    std::ranges::copy(lengths, wall_.row(height_ - 1).begin());
}

void WallBuilder::markMisshapen(const Failure& reason) {
    if (!misshapen_) misshapen_ = reason;
}

std::vector<Number> WallBuilder::lengthsOf(int row) const {
    const auto bricks = wall_.view().row(row);
    std::vector<Number> lengths(bricks.begin(), bricks.end());
    const std::size_t first = row * lengths.size();
    for (auto brick = std::ranges::lower_bound(longBricks_, std::pair(first, Number{0}));
         brick != longBricks_.end() && brick->first < first + lengths.size(); ++brick)
        lengths[brick->first - first] = brick->second;
    return lengths;
}

// One row alone, or rows that differ, are likelier a slip than a wall of other lengths.
GivensPointer WallBuilder::inferredLengths() {
    if (height_ < 2 || wall_.order > mostGivenBricks) return nullptr;
    std::vector<Number> first = lengthsOf(0);
    if (isPermutation(first)) return nullptr;
    std::ranges::sort(first);
    if (first.front() == 0 || std::accumulate(first.begin(), first.end(), Position{0}) > greatestGivenWidth)
        return nullptr;
    for (int row = 1; row < height_; ++row) {
        std::vector<Number> other = lengthsOf(row);
        std::ranges::sort(other);
        if (other != first) return nullptr;
    }
    if (!inferred_ ||
        !std::ranges::equal(inferred_->lengths(), first, [](Number known, Number found) { return known == found; }))
        inferred_ = Givens::of({first.begin(), first.end()});
    return inferred_;
}

// Turns lengths into the numbers of bricks, if the wall has lengths of its own.
void WallBuilder::measure(const WallReceiver& receiver) {
    if (stated_ && receiver.lengths && stated_->lengths() != receiver.lengths->lengths())
        return markMisshapen(answerIsNo("its lengths are stated as {}, not {}", stated_->lengthsInBrief(),
                                        receiver.lengths->lengthsInBrief()));
    GivensPointer givens = stated_ ? stated_ : receiver.lengths;
    if (!givens && receiver.infersLengths) givens = inferredLengths();
    if (!givens && !longBricks_.empty())
        markMisshapen(answerIsNo("line {} is no permutation of 1..{}: it has a number far too large", firstLongLine_,
                                 wall_.order));
    if (!givens) return;
    if (givens->order() != wall_.order)
        return markMisshapen(answerIsNo("row 1 has {}, not {}", counted(wall_.order, "brick"), givens->order()));
    for (int row = 0; row < height_; ++row)
        if (const auto surplus = givens->number(lengthsOf(row), wall_.row(row)))
            return markMisshapen(answerIsNo("row {} has {}", row + 1, givens->surplusInWords(*surplus)));
    wall_.givens = unlessPlain(givens);
}

void WallBuilder::finish(const WallReceiver& receiver, std::size_t line) {
    if (shiftCount() != 0 && shiftCount() != height_)
        throw badInput("line {}: there are {} for {}", line, counted(shiftCount(), "shift"), counted(height_, "row"));
    if (height_ == 0) return;
    if (!misshapen_) measure(receiver);
    if (misshapen_)
        receiver.onMisshapen(*misshapen_);
    else
        receiver.onWall(wall_);
    wall_.bricks.clear();
    wall_.shifts.clear();
    wall_.origin.reset();
    wall_.givens.reset();
    stated_.reset();
    longBricks_.clear();
    height_ = 0;
    misshapen_.reset();
}

bool isPermutation(std::span<const Number> numbers) {
    // The first row of every typed wall comes here, so nothing is allocated.
    thread_local std::vector<std::uint8_t> seen;
    seen.assign(numbers.size() + 1, 0);
    return std::ranges::all_of(numbers, [&](Number number) {
        const bool isNew = number >= 1 && number <= numbers.size() && seen[number] == 0;
        if (isNew) seen[number] = 1;
        return isNew;
    });
}

Number wholeNumber(std::string_view text, std::size_t line) {
    constexpr Number largest = std::numeric_limits<Number>::max();
    double value = -1;
    if (std::from_chars(text.begin(), text.end(), value).ptr != text.end() || !(value >= 0 && value <= largest) ||
        value != std::floor(value))
        throw badInput("line {}: \"{}\" is not a whole number from 0 to {}", line, text.substr(0, 40),
                       grouped(largest));
    return Number(value);
}

std::vector<Number> wholeNumbers(std::string_view spaced, std::size_t line) {
    constexpr std::string_view spaces = " \t,";
    std::vector<Number> numbers;
    for (auto start = spaced.find_first_not_of(spaces); start != std::string_view::npos;) {
        const auto end = spaced.find_first_of(spaces, start);
        numbers.push_back(wholeNumber(spaced.substr(start, end - start), line));
        start = spaced.find_first_not_of(spaces, end);
    }
    return numbers;
}

Failure nestedTooDeep(std::size_t line) {
    return badInput("line {}: nested deeper than the limit of {}", line, deepestNesting);
}

}  // namespace bricklayer
