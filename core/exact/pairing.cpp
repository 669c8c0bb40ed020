#include "core/exact/pairing.h"

#include <algorithm>
#include <utility>

#include "core/wall/partial_wall.h"

namespace bricklayer {
namespace {

class PairingLister {
public:
    explicit PairingLister(const Problem& problem)
        : problem_(problem),
          allowsPalindromes_(problem.givens && problem.givens->allowsPalindromes()),
          partners_(problem.height, unpaired) {
        pairFrom(0);
    }

    Pairings pairings;

private:
    static constexpr int unpaired = -1;

    bool isOpen(int row) const { return !problem_.givens || problem_.givens->pinsOf(row).empty(); }

    void pairFrom(int row) {
        constexpr int mostTries = 20'000;
        while (row < problem_.height && (partners_[row] != unpaired || isOpen(row))) ++row;
        if (row == problem_.height) return pairOpenRows();
        // The row opposite comes first, as it does in the walls that `find` gives.
        bool hasTriedOpenRow = false;
        for (int step = 1; step <= problem_.height; ++step) {
            const int partner = (2 * problem_.height - row - step) % problem_.height;
            if (partners_[partner] != unpaired || (partner == row && !allowsPalindromes_)) continue;
            if (isOpen(partner) && std::exchange(hasTriedOpenRow, true)) continue;
            pairings.areAll = ++tries_ <= mostTries;
            if (!pairings.areAll) return;
            if (!pinsWithMirror(problem_, row, partner)) continue;
            partners_[row] = partner;
            partners_[partner] = row;
            pairFrom(row + 1);
            partners_[row] = partners_[partner] = unpaired;
        }
    }

    void pairOpenRows() {
        std::vector<int> open;
        for (int row = 0; row < problem_.height; ++row)
            if (partners_[row] == unpaired) open.push_back(row);
        const int count = int(open.size());
        for (int pairs = count / 2; pairs >= 0 && (allowsPalindromes_ || 2 * pairs == count); --pairs) {
            Pairing& pairing = pairings.list.emplace_back(partners_);
            for (int index = 0; index < count; ++index)
                pairing[open[index]] = open[std::min(index, count - 1 - index) < pairs ? count - 1 - index : index];
        }
    }

    const Problem& problem_;
    bool allowsPalindromes_;
    Pairing partners_;
    int tries_ = 0;
};

}  // namespace

Pairings pairingsOf(const Problem& problem) {
    if (problem.isRuledOut()) return {};
    return problem.variant.symmetric ? PairingLister(problem).pairings : Pairings{{Pairing()}};
}

std::optional<std::vector<Pin>> pinsWithMirror(const Problem& problem, int row, int partner) {
    if (!problem.givens) return std::vector<Pin>();
    const std::span<const Pin> own = problem.givens->pinsOf(row);
    std::vector<Pin> pins(own.begin(), own.end());
    for (const Pin& pin : problem.givens->pinsOf(partner))
        pins.push_back({row, problem.width() - pin.end(), pin.length});
    std::ranges::sort(pins);
    pins.erase(std::unique(pins.begin(), pins.end()), pins.end());
    const bool overlap = std::ranges::adjacent_find(pins, [](const Pin& left, const Pin& right) {
                             return left.end() > right.start;
                         }) != pins.end();
    if (overlap || std::ssize(lengthsBeside(*problem.givens, pins)) + std::ssize(pins) != problem.order)
        return std::nullopt;
    return pins;
}

}  // namespace bricklayer
