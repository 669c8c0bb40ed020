#pragma once

#include <optional>
#include <string>

#include "core/failure.h"
#include "core/shard.h"
#include "core/wall/problem.h"

namespace bricklayer {

__extension__ using Count = unsigned __int128;

inline Failure countTooLarge() { return resourceFailure("the count does not fit in 128 bits"); }

inline Count checkedSum(Count left, Count right) {
    if (left + right < left) throw countTooLarge();
    return left + right;
}

struct CountTask {
    Problem problem;
    bool upToMirror = false;
    Shard shard;
    std::optional<int> cut;  // Where the slabs are cut into parts.

    bool fitsSlabs() const { return !problem.givens && !problem.variant.corral; }  // If not, a catalogue counts it.

    // Up to mirroring, the answer is the mean of two counts: all walls, and the symmetric ones.
    std::vector<Problem> terms() const;
};

// Throws unless such walls can be counted, up to the given order.
void requireCountable(const CountTask& task, int largestOrder);

// Work towards a number, shared by any number of threads.
class Tally {
public:
    struct Slice {
        enum class State { Working, Waiting, Finished };
        State state = State::Working;
        std::uint64_t work = 0;  // States or samples.
    };

    struct Answer {
        std::string number;
        std::string standardError;  // Empty for an exact count.
    };

    virtual ~Tally() = default;

    // Takes some milliseconds. Each thread gives its own number, from 0.
    virtual Slice slice(int thread) = 0;
    virtual std::optional<double> progress() const = 0;

    // An exact count has none until it is finished.
    virtual std::optional<Answer> answer() const = 0;
};

}  // namespace bricklayer
