#pragma once

#include <optional>
#include <stop_token>
#include <string>

#include "core/wall/problem.h"
#include "core/wall/wall.h"

namespace bricklayer {

// What a bounded effort shows of a problem with givens.
struct Probe {
    std::optional<Wall> wall;
    bool hasProvedNone = false;
};

Probe probe(const Problem& problem, std::uint64_t seed, const std::stop_token& stop = {});

struct Highest {
    enum class Proof { Counting, Exhaustion, None };

    int height = 0;
    Proof proof = Proof::Counting;
    int bound = 0;

    std::string inWords() const;
};

// The greatest height, up to the problem's, at which a wall is found. The effort is counted in steps and has a seed of
// its own, so every run and shard comes to the same. Throws if there is none, and gives nothing if it is stopped.
std::optional<Highest> findHighest(const Problem& problem, const std::stop_token& stop);

}  // namespace bricklayer
