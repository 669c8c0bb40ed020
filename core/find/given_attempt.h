#pragma once

#include <memory>
#include <optional>

#include "core/exact/catalogue.h"
#include "core/find/given_strand.h"
#include "core/find/strand_sample.h"

namespace bricklayer {

// Attempts at a wall with its own lengths or with pins. Eviction goes first, since it is quick where there are many
// walls. If it fails, the exact solver gets a turn: it finds the few walls of a tight problem, and proves that there
// are none. Every second attempt doubles its turn, every fourth doubles it again, and so on.
class GivenAttempts {
public:
    explicit GivenAttempts(const Problem& problem);

    void start(std::uint64_t seed, std::uint64_t attempt);
    std::uint64_t advance(std::uint32_t work);  // Returns the work done.

    bool isActive() const { return strand_.isActive() || solver_; }
    bool hasWall() const { return hasWall_; }
    bool hasProvedNone() const { return hasProvedNone_; }
    const Wall& wall() const { return wall_; }
    SampledStrand sample() const;

private:
    void startSolver();

    Problem problem_;
    GivenStrand strand_;
    Wall wall_;
    std::unique_ptr<Catalogue> solver_;
    std::uint64_t seed_ = 0;
    std::uint64_t attempt_ = 0;
    std::uint64_t turn_ = 0;
    bool isMirrored_ = false;
    bool hasWall_ = false;
    bool hasProvedNone_ = false;
};

// A counted catalogue, if the problem is so small that this takes only some milliseconds.
std::shared_ptr<const Catalogue> quickCatalogueOf(const Problem& problem);

}  // namespace bricklayer
