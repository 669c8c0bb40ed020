#include "core/construct/construction.h"

#include <algorithm>
#include <numeric>

#include "core/failure.h"
#include "core/find/native_search.h"
#include "core/words.h"

namespace bricklayer {
namespace {

constexpr std::uint64_t seedOfSmallOrders = 1;

}  // namespace

void requireConstructible(const Problem& problem) {
    kindFor(JobKind::Construct, problem.variant);
    requireOrderAndHeight(problem, largestConstructedOrder);
}

Construction::Construction(const Problem& problem, std::optional<int> onlyRow)
    : problem_(problem), firstRow_(onlyRow.value_or(0)) {
    requireConstructible(problem);
    if (firstRow_ >= problem.height)
        throw badInput("there is no row {}: the {} has {}", grouped(firstRow_ + 1), problem.variant.noun(),
                       counted(problem.height, "row"));
    if (onlyRow) problem_.height = 1;
    const int greatest = greatestHeight(problem.order, problem.variant);
    if (problem.order >= smallestOrderByFormula(problem.variant.corral)) {
        formula_.emplace(greatest, problem.variant.corral);
        return;
    }
    for (const Length length : findFirstWall({problem.order, greatest, problem.variant}, seedOfSmallOrders).bricks)
        foundJoints_.push_back(foundJoints_.back() + length);
}

// The extra brick n follows the first brick of a wall's row, and precedes that of a corral's. The first joints stay
// below n, and all others move beyond it.
PiecedRow Construction::piecesOf(int row) const {
    row += firstRow_;
    if (!formula_) return {isCorral() ? row : 0, {{{std::uint32_t(row * order()), std::uint32_t(order())}}}};
    PiecedRow pieced = formula_->piecesOf(row);
    if (hasExtraBrick())
        pieced.pieces.insert(pieced.pieces.begin() + (isCorral() ? 0 : 1), {{std::uint32_t(order()), 0}, Part::End});
    return pieced;
}

std::string Construction::methodInWords() const {
    if (formula_) return "by formula";
    return fmt::format("by search with seed {}, since the formula begins at n = {}", seedOfSmallOrders,
                       smallestOrderByFormula(isCorral()));
}

std::optional<int> Construction::ownerOf(Position position) const {
    if (position < (isCorral() ? 0 : 1) || position >= width()) return std::nullopt;
    std::vector<int> rows(formula_ ? 0 : firstRow_ + height());
    std::iota(rows.begin(), rows.end(), 0);
    if (formula_) rows = formula_->suspectsFor(position - (hasExtraBrick() && position >= order() ? order() : 0));
    for (const int row : rows)
        if (row >= firstRow_ && row < firstRow_ + height() && hasJointAt(row - firstRow_, position))
            return row - firstRow_;
    return std::nullopt;
}

Wall Construction::whole() const {
    Wall wall{order(), BulkVector<Length>(problem_.brickCount())};
    const StreamedRows rows(*this);
    for (int row = 0; row < height(); ++row) {
        std::ranges::copy(rows.row(row), wall.row(row).begin());
        if (isCorral()) wall.shifts.push_back(Shift(shift(row)));
    }
    return wall;
}

}  // namespace bricklayer
