#pragma once

#include <functional>
#include <string>

#include "core/failure.h"
#include "core/wall/partial_wall.h"
#include "core/wall/wall_series.h"

namespace bricklayer {

// Puts the next bytes of the input, UTF-8 if it is text, into the room given. Returns how many: 0 at the end.
using ByteSource = std::function<std::size_t(std::span<char>)>;

// Limits on what is read. Nothing limits the number of walls.
constexpr std::size_t mostBricksRead = std::size_t{largestOrder} * (largestOrder / 2 + 1);
constexpr std::size_t longestLine = 16 * mebibyte;
constexpr int deepestNesting = 16;

// What the user says about where typed walls end.
struct StatedHeight {
    enum class Kind {
        Unstated,
        Rows,
        Greatest,
        Grouped,  // Whatever stands between two rows ends a wall.
    };
    Kind kind = Kind::Unstated;
    int rows = 0;
    Variant variant;  // Whose greatest height is meant.

    bool isGiven() const { return kind == Kind::Rows || kind == Kind::Greatest; }

    // The height that a wall should have, if it is given.
    int of(int order, bool isCorral, const Givens* givens = nullptr) const {
        return kind == Kind::Rows ? rows : greatestHeight(order, variant | variantOf(isCorral), givens);
    }
};

struct WallReceiver {
    std::function<void(Wall&)> onWall;  // May keep the wall by moving from it.

    // For rows that read well but make no wall, such as ragged ones. Reading goes on unless it throws.
    std::function<void(const Failure&)> onMisshapen = [](const Failure& failure) { throw failure; };

    // If it is set, long stretches of walls as Bricklayer writes them come here instead, many at a time.
    std::function<void(const WallSeries&)> onSeries;
    // If it is not set, a partial wall counts as misshapen.
    std::function<void(PartialWall&)> onPartial;

    GivensPointer lengths;       // Those that the rows must have, if the user has said.
    bool infersLengths = false;  // Rows that are all made of the same lengths are then a wall of those.
    bool wantsPartial = false;   // Typed rows are then the pinned rows of one partial wall, even with no "?".
    bool wantsCorral = false;    // A partial wall with no shifts then has 0, 1, 2 and so on.
    GivensPointer usualLengths;  // For a partial wall that does not show its own.

    void receive(PartialWall& wall) const;
};

// Reads any data format, or walls as people type them; the content tells which. The walls are not
// verified. Throws, naming the line, at anything unreadable or ambiguous, and if there is text but no wall.
void readWalls(ByteSource source, const WallReceiver& receiver, StatedHeight height = {});

}  // namespace bricklayer
