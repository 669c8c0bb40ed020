#pragma once

#include <functional>

#include "core/compute/machine.h"
#include "core/wall/kinds.h"
#include "core/wall/pieced_wall.h"

namespace bricklayer {

struct Verification {
    bool isValid() const { return !isStopped && !flaw; }
    void requireNoFlaw() const;
    std::string inWords() const;  // "verified 1,860 bricks in 3 ms, natively on 2 threads"

    std::optional<Flaw> flaw;  // Of several clashes, the leftmost.
    bool isStopped = false;
    std::uint64_t bricks = 0;
    double seconds = 0;
    std::string place;
    std::string warning;  // Of devices that were passed over.
};

// Is told the share of the work that is done, on the caller's thread. Returning false stops the work.
using ShareDone = std::function<bool(double)>;

// Checks every brick and every joint of a wall of any size, in bounded memory. An automatic choice of device takes
// a GPU if the wall is large enough to pay for starting one, and else all cores. Tests can ask for narrow bands.
Verification verifyInBands(const PiecedWall& wall, const Machine& machine, const ShareDone& onProgress = {},
                           std::optional<std::uint32_t> bandWidth = {});

}  // namespace bricklayer
