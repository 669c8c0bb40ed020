#pragma once

#include "core/wall/pieced_wall.h"

namespace bricklayer {

constexpr Position floorMod(Position value, Position modulus) { return (value % modulus + modulus) % modulus; }

// The joints of one row, as a few runs in rising order. A run has the spacing of a stretch of the pattern.
class JointSet {
public:
    struct Run {
        Position start;
        Part lead;                // The part of the brick that ends at `start`.
        std::uint32_t first = 0;  // The pattern's joint that lies at `start`.
        std::uint32_t bricks = 0;
        Part part = lead;
    };

    explicit JointSet(std::span<const std::uint64_t> pattern);

    // Quick if the run lies beyond all others, and else slow for each joint that does not.
    void add(Run run);
    void add(const JointSet& other, Position moved);
    void remove(Position position);

    JointSet takeFrom(Position position);
    void wrapAround(Position width);

    Position front() const { return runs_.front().start; }
    Part frontLead() const { return runs_.front().lead; }
    Position back() const { return endOf(runs_.back()); }

    // The bricks from each joint to the next, and on to `end`.
    std::vector<RowPiece> bricksUpTo(Position end) const;

private:
    Position endOf(const Run& run) const {
        return run.start + Position(pattern_[run.first + run.bricks] - pattern_[run.first]);
    }
    Run rest(const Run& run, std::uint32_t bricksDropped) const;
    std::vector<Run>::iterator cutAt(Position position);
    void insert(Position position, Part lead);

    std::span<const std::uint64_t> pattern_;
    std::vector<Run> runs_;
};

}  // namespace bricklayer
