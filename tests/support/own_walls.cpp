#include "tests/support/own_walls.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace bricklayer::test {
namespace {

class BruteForce {
public:
    explicit BruteForce(const Problem& problem) : problem_(problem), width_(problem.width()) {
        std::vector<int> lengths = (problem.givens ? problem.givens : Givens::ofOrder(problem.order))->lengths();
        std::set<std::uint64_t> rows;
        do {
            for (int shift = 0; shift < (problem.variant.corral ? width_ : 1); ++shift) {
                std::uint64_t joints = 0;
                for (int position = shift; const int length : lengths) joints |= bit(position += length);
                rows.insert(joints & ~edge());
            }
        } while (std::ranges::next_permutation(lengths).found);
        addRows({rows.begin(), rows.end()});
    }

    std::set<JointWall> walls;

private:
    std::uint64_t bit(int position) const { return std::uint64_t{1} << position % width_; }
    std::uint64_t edge() const { return problem_.variant.corral ? 0 : 1; }

    void addRows(const std::vector<std::uint64_t>& fitting) {
        if (std::ssize(wall_) == problem_.height) {
            if (isOfKind() && keepsPins()) walls.insert(wall_);
            return;
        }
        for (auto row = fitting.begin(); row != fitting.end(); ++row) {
            std::vector<std::uint64_t> later;
            std::copy_if(row + 1, fitting.end(), std::back_inserter(later),
                         [&](std::uint64_t other) { return (other & *row) == 0; });
            wall_.insert(*row);
            addRows(later);
            wall_.erase(*row);
        }
    }

    bool isOfKind() const {
        return std::ranges::all_of(wall_, [this](std::uint64_t row) {
            std::uint64_t mirror = 0;
            for (int position = 1; position < width_; ++position)
                mirror |= (row & bit(position)) != 0 ? bit(width_ - position) : 0;
            bool isBalanced = problem_.height * std::popcount(row) == width_ - int(edge());
            for (int start = int(edge()); start < width_; start += problem_.height)
                isBalanced = isBalanced && std::popcount(row >> start & ((1U << problem_.height) - 1)) == 1;
            return (!problem_.variant.symmetric || wall_.contains(mirror)) &&
                   (!problem_.variant.balanced || isBalanced);
        });
    }

    bool hasBrick(std::uint64_t row, const Pin& pin) const {
        for (int position = pin.start; position <= pin.end(); ++position)
            if ((((row | edge()) & bit(position)) != 0) != (position == pin.start || position == pin.end()))
                return false;
        return true;
    }

    bool keepsPins() const {
        JointWall left = wall_;
        for (int row = 0; problem_.givens && row < problem_.givens->pinnedRows(); ++row) {
            const auto pins = problem_.givens->pinsOf(row);
            const auto hasAll = [&](std::uint64_t joints) {
                return std::ranges::all_of(pins, [&](const Pin& pin) { return hasBrick(joints, pin); });
            };
            if (!pins.empty() && std::erase_if(left, hasAll) == 0) return false;
        }
        return true;
    }

    Problem problem_;
    int width_;
    JointWall wall_;
};

}  // namespace

JointWall jointsOf(WallView wall) {
    JointWall rows;
    for (int row = 0; row < wall.height(); ++row) {
        std::uint64_t joints = 0;
        for (Position position = wall.shift(row); const Length brick : wall.row(row))
            joints |= std::uint64_t{1} << (position += wall.lengthOf(brick)) % wall.width();
        rows.insert(wall.isCorral() ? joints : joints - 1);
    }
    return rows;
}

std::set<JointWall> bruteForce(const Problem& problem) { return BruteForce(problem).walls; }

}  // namespace bricklayer::test
