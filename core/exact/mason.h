#pragma once

#include <cstdint>
#include <vector>

#include "core/exact/pairing.h"
#include "core/exact/row_outlook.h"
#include "core/wall/wall.h"

namespace bricklayer {

// Lays the joints of a wall in the order of their positions, and takes them back. Each wall comes of exactly one
// series of steps, and no step can make a clash, since positions only grow.
//
// Every row has a lane that grows from the left, and draws on a stock of loose bricks.
//  - Rows with no pins are alike, so one may begin only after the one before it.
//  - A row's last brick needs no step: it is what is left over.
//  - A symmetric wall is laid to its middle. A row's right half mirrors its partner's left, so the two share a
//    stock, and what is left over spans the middle. A palindrome takes two equal bricks a step.
//  - A ring's first step puts a joint anywhere, and what is left over spans position 0.
class Mason {
public:
    struct Step {
        int row = 0;
        int kind = 0;  // Among the different lengths, or one of the two below.
        int position = 0;
    };
    static constexpr int pinned = -1;
    static constexpr int opening = -2;

    // A hash of all that bears on the steps to come. Rows that are alike may be in any order.
    struct Key {
        std::uint64_t low = 0;
        std::uint64_t high = 0;

        Key& operator+=(Key other) { return *this = {low + other.low, high + other.high}; }
        Key& operator-=(Key other) { return *this = {low - other.low, high - other.high}; }
        bool operator==(const Key&) const = default;
    };

    // A ring of long bricks can begin in millions of places. Only so many are offered.
    Mason(const Problem& problem, const Pairing& pairing, int mostOpenings = greatestGivenWidth);

    Mason(const Mason&) = delete;
    Mason& operator=(const Mason&) = delete;

    void listSteps(std::vector<Step>& steps);  // Appends them.
    void take(Step step);
    void undo();

    bool isDone() const { return jointsLeft_ == 0; }
    std::uint64_t takeLooks() { return outlook_.takeLooks(); }
    Key key() const { return key_; }
    void readWall(Wall& wall) const;  // Once it is done.

private:
    struct Stock {
        std::vector<std::int16_t> counts;  // By kind.
        int longest = 0;                   // The kind; -1 if none is left.
        int jointsLeft = 0;
        Key digest;
        std::uint64_t used = 0;  // For the outlook.
    };

    struct Lane {
        int stock = 0;
        int end = 0;  // -1 until a ring has its first joint.
        std::vector<int> joints;
        std::vector<Pin> pins;  // Those that it lays and, last, the closing one.
        std::size_t nextPin = 0;
        std::optional<Pin> closing;  // What is left over, if that is pinned.
        int follows = -1;            // The lane that has to begin first.
        std::uint64_t salt = 0;      // The same for lanes that are alike.

        std::optional<int> nextPinStart() const {
            return nextPin < pins.size() ? std::optional(pins[nextPin].start) : std::nullopt;
        }
        bool isClosed() const { return closing && closing->start == end; }
    };

    void addRow(int row, std::span<const Pin> pins, int bricksAStep);
    void orderLikeRows();

    int reachOf(const Lane& lane) const;
    void listStepsOf(int row, int first, int last, std::vector<Step>& steps);

    void move(Step step, int direction);

    Problem problem_;
    GivensPointer bricks_;
    Pairing pairing_;
    int mostOpenings_;
    int lastPosition_;
    std::vector<int> lengthOfKind_;
    std::vector<Key> keyOfKind_;
    std::vector<bool> isPinnedJoint_;
    RowOutlook outlook_;
    std::vector<Stock> stocks_;
    std::vector<Lane> lanes_;
    std::vector<Step> taken_;
    int jointsLeft_ = 0;
    Key key_;
};

}  // namespace bricklayer
