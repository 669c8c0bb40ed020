#include "core/formats/wall_builder.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>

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
    if (std::ranges::max(lengths) > std::numeric_limits<Length>::max())
        return markMisshapen(
            answerIsNo("line {} is no permutation of 1..{}: it has a number far too large", line, wall_.order));
    wall_.bricks.resize(wall_.bricks.size() + lengths.size());
    std::ranges::copy(lengths, wall_.row(height_ - 1).begin());
}

void WallBuilder::markMisshapen(const Failure& reason) {
    if (!misshapen_) misshapen_ = reason;
}

void WallBuilder::finish(const WallReceiver& receiver, std::size_t line) {
    if (shiftCount() != 0 && shiftCount() != height_)
        throw badInput("line {}: there are {} for {}", line, counted(shiftCount(), "shift"), counted(height_, "row"));
    if (height_ == 0) return;
    if (misshapen_)
        receiver.onMisshapen(*misshapen_);
    else
        receiver.onWall(wall_);
    wall_.bricks.clear();
    wall_.shifts.clear();
    wall_.origin.reset();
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
