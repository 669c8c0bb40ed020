#pragma once

#include "core/find/plan.h"

namespace bricklayer {

// The memory of one strand on the host, and the way to advance it there.
class NativeStrand {
public:
    explicit NativeStrand(const kernel::Plan& plan);

    // The wall is laid in `bricks`, which must outlive the attempt.
    void start(std::uint64_t seed, std::uint64_t attempt, std::span<Length> bricks);
    std::uint32_t advance(std::uint32_t steps);
    const kernel::Strand& state() const { return strand_; }
    bool isActive() const { return kernel::isActive(strand_.phase); }

    // While evicting: brings the bricks up to date with the joints.
    void readRows();

private:
    kernel::Workspace workspace();

    kernel::Plan plan_;
    kernel::Strand strand_{};
    std::span<Length> bricks_;
    BulkVector<kernel::U64> unused_;
    BulkVector<kernel::Lane> lanes_;
    BulkVector<kernel::U16> bookings_;
    BulkVector<kernel::Joint> joints_;
    BulkVector<kernel::JointId> owners_;
    BulkVector<kernel::JointId> waiting_;
    BulkVector<kernel::Link> hints_;
};

}  // namespace bricklayer
