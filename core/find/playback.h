#pragma once

#include <memory>
#include <stop_token>

#include "core/wall/problem.h"

namespace bricklayer {

struct JointPlace {
    int row = 0;
    Position position = 0;

    bool operator==(const JointPlace&) const = default;
};

// What one step of the eviction search did to the homeless joint.
struct Move {
    enum class Kind { Flip, Exchange, Stay };
    enum class Landing { Free, Evicts, Blocked };  // A joint outside the middle, or a mirror image, does not give way.

    Kind kind = Kind::Stay;
    Landing landing = Landing::Free;
    JointPlace from;
    Position to = 0;
    int left = 0;  // The bricks beside it, before.
    int right = 0;
    int evictedRow = 0;
};

// A search between two steps.
struct Moment {
    enum class Phase { Sweeping, Evicting, Balancing, Done };

    Phase phase = Phase::Evicting;
    std::uint64_t moves = 0;
    WallPointer wall;
    std::vector<UnlaidBricks> gaps;    // While sweeping.
    std::size_t missingLengths = 0;    // While balancing. The rows are then no permutations.
    std::optional<Move> move;          // The last.
    std::optional<JointPlace> walker;  // The homeless joint that moves next.
};

// A search that is played for a person to follow. It runs the very code that finds walls, and only looks on.
class Playback {
public:
    virtual ~Playback() = default;
    virtual Moment advance(std::uint64_t moves) = 0;
};

// Eviction from the wall as it stands. Throws as Repair does.
std::unique_ptr<Playback> playRepair(WallView start, std::uint64_t seed);

struct Replay {
    std::unique_ptr<Playback> playback;
    std::uint64_t moves = 0;  // To its end.
};

// The attempt that found the wall. It is first run to its end, and this throws unless that gives the wall.
Replay replayOf(const Wall& wall, const std::stop_token& stop);

}  // namespace bricklayer
