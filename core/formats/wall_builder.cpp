#include "core/formats/wall_builder.h"

#include <algorithm>
#include <charconv>
#include <limits>

#include "core/words.h"

namespace bricklayer {

void WallBuilder::addRow(std::span<const Number> lengths, std::size_t line) {
    if (lengths.size() < smallestOrder || lengths.size() > largestOrder)
        throw badInput("line {}: a row has {} to {} bricks, and this one has {}", line, smallestOrder,
                       grouped(largestOrder), grouped(lengths.size()));
    if (height_ == 0) {
        wall_.order = int(lengths.size());
        firstLine_ = line;
    } else if (int(lengths.size()) != wall_.order) {
        throw answerIsNo("line {} has {} bricks but line {} has {}, so they are not permutations of the same lengths",
                         line, lengths.size(), firstLine_, wall_.order);
    }
    if (wall_.bricks.size() + lengths.size() > mostBricksRead)
        throw badInput("line {}: the wall has more bricks than the limit of {}", line, grouped(mostBricksRead));
    if (const Number longest = std::ranges::max(lengths); longest > std::numeric_limits<Length>::max())
        throw answerIsNo("line {} is no permutation of 1..{}: it has a number far too large", line, wall_.order);
    wall_.bricks.resize(wall_.bricks.size() + lengths.size());
    std::ranges::copy(lengths, wall_.row(height_++).begin());
}

void WallBuilder::finishWall(std::size_t line) {
    if (!wall_.shifts.empty() && int(wall_.shifts.size()) != height_)
        throw badInput("line {}: there are {} for {}", line, counted(wall_.shifts.size(), "shift"),
                       counted(height_, "row"));
    if (height_ == 0) return;
    ++wallsBuilt_;
    receive_(wall_);
    wall_.bricks.clear();
    wall_.shifts.clear();
    wall_.origin.reset();
    height_ = 0;
}

std::uint64_t wholeNumber(std::string_view text, std::size_t line, std::uint64_t largest) {
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    if (end != text.end() || error != std::errc() || number > largest)
        throw badInput("line {}: \"{}\" is not a whole number from 0 to {}", line, text.substr(0, 40),
                       grouped(largest));
    return number;
}

std::vector<Number> wholeNumbers(std::string_view spaced, std::size_t line) {
    constexpr std::string_view spaces = " \t,";
    std::vector<Number> numbers;
    for (auto start = spaced.find_first_not_of(spaces); start != std::string_view::npos;) {
        const auto end = spaced.find_first_of(spaces, start);
        numbers.push_back(Number(wholeNumber(spaced.substr(start, end - start), line)));
        start = spaced.find_first_not_of(spaces, end);
    }
    return numbers;
}

}  // namespace bricklayer
