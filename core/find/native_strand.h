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

    // While evicting: makes sure that it is some joint's turn. That does not change what happens.
    void beginTurn();
    // While evicting: the rows as they stand. `bricks` already has what the sweep laid.
    virtual void readRows(std::span<Length> bricks);
    // See strand_invariants.h. Debug builds assert after each advance that there is none.
    std::string_view brokenInvariant() const;

protected:
    kernel::Plan plan_;
    kernel::Strand strand_{};
    BulkVector<std::byte> memory_;
    kernel::Workspace space_{};
};

}  // namespace bricklayer
