#pragma once

#include <cstdint>
#include <vector>

namespace bricklayer {

// A strand as it was seen at one moment.
struct SampledStrand {
    enum class Phase { Sweeping, Laying, Evicting, Balancing, Found, Dead };

    Phase phase = Phase::Laying;
    std::uint64_t attempt = 0;
    std::uint64_t faults = 0;  // Homeless joints, or missing lengths.
};

// The strands of a workgroup, or a thread's latest.
struct StrandGroup {
    int number = 0;
    std::vector<SampledStrand> strands;
};

}  // namespace bricklayer
