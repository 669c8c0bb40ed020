#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "core/exact/count_table.h"
#include "core/exact/mason.h"

namespace bricklayer {

// The exact solver, for any lengths, pins and kind of wall.
//
// It tries every series of a Mason's steps, depth first, and remembers for each state with a choice how many ways
// there are to finish it. That gives the number of walls, or proves that there are none. It also numbers them:
// wall k is reached by passing over the steps whose walls all come before k. So a counted catalogue is listed,
// shared out among threads and shards, and sampled, with no further search.
class Catalogue {
public:
    enum class State { Working, Counted, FoundOne, TooLarge };

    // With a seed it tries the steps in a random order, and stops at the first wall.
    Catalogue(const Problem& problem, std::uint64_t mostBytes, std::optional<std::uint64_t> seed = {});

    // A unit of work is about ten nanoseconds.
    State advance(std::uint64_t work);

    State state() const { return state_; }
    std::uint64_t workDone() const { return workDone_; }
    std::uint64_t states() const { return states_; }
    double progress() const;  // It runs ahead at the end, where most states are known.
    Count walls() const;      // Once it is counted.
    Wall foundWall() const;

    // Walls of a counted catalogue by their number. Each thread has its own, which is quickest if the numbers rise.
    class Reader {
    public:
        explicit Reader(const Catalogue& catalogue) : catalogue_(catalogue) {}
        WallView wallAt(Count number);  // Good until the next call.

    private:
        struct Level {
            std::size_t firstStep = 0;
            std::size_t nextStep = 0;
            Count begin = 0;  // The numbers of the walls under the step that is taken.
            Count end = 0;
        };

        Count waysToFinish();

        const Catalogue& catalogue_;
        std::unique_ptr<Mason> mason_;
        std::vector<Level> levels_;  // The first stands for the pairing.
        std::vector<Mason::Step> steps_;
        Wall wall_;
    };

private:
    struct Frame {
        std::size_t firstStep = 0;
        std::size_t nextStep = 0;
        std::size_t endStep = 0;
        Count ways = 0;
    };

    void enterState();
    void leaveState(Count ways);
    void shuffle(std::span<Mason::Step> steps);

    Problem problem_;
    Pairings pairings_;
    std::vector<Count> wallsByPairing_;
    CountTable table_;
    bool stopsAtFirst_;
    std::uint64_t random_;
    int mostOpenings_;
    std::unique_ptr<Mason> mason_;
    std::vector<Frame> frames_;
    std::vector<Mason::Step> steps_;
    State state_ = State::Working;
    std::uint64_t workDone_ = 0;
    std::uint64_t states_ = 0;
};

}  // namespace bricklayer
