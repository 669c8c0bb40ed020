#pragma once

#include <optional>

#include "core/find/native_strand.h"
#include "core/find/playback.h"

namespace bricklayer {

// Tells what a step of an evicting strand does, by comparing the strand before and after it.
class Onlooker {
public:
    // The strand must have a homeless joint.
    Onlooker(NativeStrand& strand, const Problem& problem);

    JointPlace walker() const { return placeOf(before_.walkerRow, before_.walkerPosition); }
    // After one step. Nothing if the strand has begun anew.
    std::optional<Move> move() const;

private:
    JointPlace placeOf(std::uint32_t rowId, std::uint32_t position) const;

    const NativeStrand& strand_;
    const Problem& problem_;
    kernel::Strand before_;
};

}  // namespace bricklayer
