#pragma once

#include "core/find/plan.h"

namespace bricklayer {

// The memory of one strand on the host, and the way to advance it there.
class NativeStrand {
public:
    explicit NativeStrand(const kernel::Plan& plan);
    virtual ~NativeStrand() = default;
    NativeStrand(const NativeStrand&) = delete;
    NativeStrand& operator=(const NativeStrand&) = delete;

    // The wall is laid in `bricks`, which must outlive the attempt.
    virtual void start(std::uint64_t seed, std::uint64_t attempt, std::span<Length> bricks);
    virtual std::uint32_t advance(std::uint32_t steps);
    const kernel::Strand& state() const { return strand_; }
    const kernel::Plan& plan() const { return plan_; }
    const kernel::Workspace& workspace() const { return space_; }
    bool isActive() const { return kernel::isActive(strand_.phase); }

    // While evicting: the joint that the next step will move. Asking does not change what happens.
    std::uint32_t nextWalker();

    // While evicting: brings the bricks up to date with the joints.
    virtual void readRows();

    // See strand_invariants.h. Debug builds assert after each advance that there is none.
    std::string_view brokenInvariant() const;

protected:
    kernel::Plan plan_;
    kernel::Strand strand_{};
    BulkVector<std::byte> memory_;
    kernel::Workspace space_{};
};

}  // namespace bricklayer
