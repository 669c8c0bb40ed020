#pragma once

#include "core/construct/formula.h"
#include "core/setting.h"
#include "core/wall/problem.h"

namespace bricklayer {

constexpr int smallestOrderByFormula(bool isCorral) { return isCorral ? 39 : 36; }

namespace setting {
constexpr Setting row{"--row", "Only this row, counted from 1", 1, largestConstructedOrder};
}  // namespace setting

// Throws the reason.
void requireConstructible(const Problem& problem);

// A wall or a corral of any order, of which only the rows that are asked for are worked out. A lower one is the first
// rows of the highest. Below the formula's range it is found by the search, with a fixed seed.
class Construction : public PiecedWall {
public:
    // With `onlyRow`, which counts from 0, it is that one row of the problem's wall.
    explicit Construction(const Problem& problem, std::optional<int> onlyRow = {});

    int order() const override { return problem_.order; }
    int height() const override { return problem_.height; }
    bool isCorral() const override { return problem_.variant.corral; }
    std::span<const std::uint64_t> pattern() const override { return formula_ ? formula_->pattern() : foundJoints_; }
    PiecedRow piecesOf(int row) const override;

    const Problem& problem() const { return problem_; }
    bool isByFormula() const { return formula_.has_value(); }
    std::string methodInWords() const;  // "by formula"
    std::optional<int> ownerOf(Position position) const;

    // The order must be one that a wall in memory can have.
    Wall whole() const;

private:
    // The formula gives walls of even order and corrals of odd order.
    bool hasExtraBrick() const { return (order() % 2 == 0) == isCorral(); }

    Problem problem_;
    int firstRow_;
    std::optional<Formula> formula_;
    std::vector<std::uint64_t> foundJoints_{0};
};

}  // namespace bricklayer
