#pragma once

#include <memory>
#include <stop_token>

#include "core/find/native_strand.h"

namespace bricklayer {

// Eviction over a whole wall takes some ten steps a brick, all of them cache misses at large orders.
constexpr int largestRepairedOrder = 2000;

// Rows in random order around their pins, dealt again if they happen to make a wall already.
Wall dealtRows(const Problem& problem, std::uint64_t seed);

// The eviction search on a given wall, a few steps at a time. Pinned bricks stay where they are.
class Repair {
public:
    // Throws if the wall is too large, too high, or a corral with shifts other than 0, 1, 2 and so on.
    Repair(WallView start, std::uint64_t seed);

    void advance(std::uint64_t moves);  // Throws if it proves that the wall cannot be mended.
    bool isDone() const { return strand_->state().phase == kernel::Stable; }
    std::uint64_t moves() const { return movesBefore_ + strand_->state().walked; }
    const Wall& wall() const { return wall_; }
    NativeStrand& strand() { return *strand_; }

private:
    void startAttempt();
    void startAfresh();

    Wall wall_;
    std::uint64_t seed_;
    std::uint64_t attempts_ = 0;
    std::uint64_t movesBefore_ = 0;
    std::unique_ptr<NativeStrand> strand_;
};

// Repairs the wall many times, if it is small, and keeps the result that moved fewest bricks. Nothing if stopped.
std::optional<Wall> repairGently(WallView start, std::uint64_t seed, const std::stop_token& stop);

// For each brick of `after`, whether it starts elsewhere than it did in `before`.
std::vector<bool> movedBricks(WallView before, WallView after);

}  // namespace bricklayer
