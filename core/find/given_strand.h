#pragma once

#include <vector>

#include "core/exact/pairing.h"
#include "core/find/native_strand.h"

namespace bricklayer {

// Eviction in a wall with its own lengths or with pins. The walk is that of kernels/eviction.h; what differs is
// how the joints are laid out for it.
//
// Each open stretch lies between two fixed joints, which know nothing of the pinned brick on their other side. So no
// move can see it. Exchanges carry bricks from one stretch to another, but short stretches offer few of those: when
// the walk has stalled, the rows of the homeless joints are dealt again.
class GivenStrand : public NativeStrand {
public:
    // If it `keepsOrder`, an attempt starts from the rows that it is given. Its attempts die at once if the pins
    // do not suit eviction, which has no palindromes, and gives a corral the shifts 0, 1, 2 and so on.
    GivenStrand(const Problem& problem, bool keepsOrder);

    void start(std::uint64_t seed, std::uint64_t attempt, std::span<Length> bricks) override;
    std::uint32_t advance(std::uint32_t steps) override;
    void readRows(std::span<Length> bricks) override;

    // Random rows around the pins, with no regard for clashes. False if there seem to be none.
    bool dealAtRandom(std::uint64_t seed, std::span<Length> bricks);

private:
    struct Stretch {
        int start = 0;
        int width = 0;

        std::vector<int> lengths;
    };

    struct Row {
        int number = 0;
        int mirror = 0;         // The row that is its mirror image, or itself.
        std::vector<Pin> pins;  // A corral's start from its shift, and so may lie beyond its width.
        std::vector<int> loose;
        std::vector<Stretch> stretches;
    };

    bool addRow(int number, int mirror, std::vector<Pin> pins);
    bool split(Row& row);
    void takeGivenRow(Row& row) const;
    void arrange(Stretch& stretch, bool onlyEnds);
    bool deal(std::span<const int> rows);
    void link();
    void readStretches();
    void writeRows(std::span<Length> bricks) const;
    void unlink();
    void dealStalledRows();
    kernel::Joint& slotAt(int position) const;

    Problem problem_;
    bool keepsOrder_;
    bool isSuited_ = true;
    bool isLinked_ = false;
    std::vector<Row> rows_;
    std::vector<bool> isFixed_;  // By slot, like the next.
    std::vector<bool> isTaken_;
    std::span<Length> bricks_;
    std::uint32_t fewestHomeless_ = 0;
    std::uint64_t stallsAt_ = 0;
};

}  // namespace bricklayer
