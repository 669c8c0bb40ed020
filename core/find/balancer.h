#pragma once

#include "core/wall/problem.h"

namespace bricklayer {

// One attempt at a balanced wall or corral, by local search.
//
// Every block of positions is always a permutation of the rows, so joints never clash; what is wrong is
// that rows lack some lengths and have others twice. A step picks a missing length and makes the cheapest
// swap within a block that gives the row such a brick. Three things guide it:
//  - Joints must zigzag between the two ends of their blocks, or the lengths could not vary enough.
//  - A row's sums of squared and cubed lengths are pulled to their final values. Its faults then lie at
//    nearby lengths, where one swap can cancel them.
//  - A length that cannot be had gains weight, until the search will break something else to get it.
class Balancer {
public:
    Balancer(const Problem& problem, std::uint64_t seed, std::uint64_t attempt);

    void advance(std::uint64_t steps);
    bool isSolved() const { return missing_.empty(); }
    bool hasGivenUp() const;
    std::uint64_t steps() const { return steps_; }
    std::size_t missingLengths() const { return missing_.size(); }

    // Row r of a corral gets the shift r.
    void readRows(std::span<Length> bricks) const;

private:
    // One row and one length.
    struct Cell {
        int count = 0;
        float urgency = 0;  // Weight that fades quickly,
        float history = 0;  // and slowly.
        int placeInMissing = 0;
    };

    // A row's sums, less those of a permutation.
    struct Moments {
        int squares = 0;
        int cubes = 0;
    };

    struct Swap {
        int block = 0;
        int offset = 0;
        float cost = 0;
    };

    void step();
    Swap cheapestSwap(int row, int length);
    float costOfMove(int row, int block, int offset) const;
    void move(int row, int block, int offset);
    void countBrick(int row, int length, int change);
    void raiseWeight(int cell);
    void cool();

    int offsetOf(int row, int block) const { return offsets_[row * (order_ + 2) + block + 1]; }
    void setOffset(int row, int block, int offset);
    int cellOf(int row, int length) const { return row * 2 * height_ + length; }

    int order_;
    int height_;
    int firstBlock_;  // Block 0 of a wall is its left end, and cannot change.
    std::uint64_t random_;
    std::uint64_t steps_ = 0;
    std::uint64_t coolingSteps_;
    std::vector<int> offsets_;  // By row, for blocks -1 to n. A corral's blocks -1 and n repeat n - 1 and 0.
    std::vector<int> rowsAt_;   // By block and offset.
    std::vector<Cell> cells_;
    std::vector<int> missing_;
    std::vector<Moments> moments_;
    std::vector<Moments> momentsOfLength_;
    float squaresCost_ = 0;
    float cubesCost_ = 0;
    int raisesPerFade_ = 0;
    int raisesSinceFade_ = 0;
    std::uint64_t raises_ = 0;
};

}  // namespace bricklayer
