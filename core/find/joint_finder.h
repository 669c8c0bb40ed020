#pragma once

#include <optional>
#include <span>
#include <vector>

#include "kernels/workspace.h"

namespace bricklayer {

// The joints of an evicting strand, homeless or not, for the host to read its rows by.
class JointFinder {
public:
    JointFinder(const kernel::Plan& plan, const kernel::Workspace& space, const kernel::Strand& strand);

    std::optional<kernel::Joint> at(std::uint32_t row, std::uint32_t position) const;

    // The bricks of a row from one fixed joint to another. It stops short if a joint is missing.
    // At an end that all rows share, the first is sought among `candidates`, which are sorted.
    std::vector<int> bricksBetween(std::uint32_t row, std::uint32_t start, std::uint32_t end,
                                   std::span<const int> candidates) const;
    std::vector<int> bricksOfMiddle(std::uint32_t row) const;

    const std::vector<kernel::Homeless>& homeless() const { return homeless_; }

private:
    const kernel::Plan& plan_;
    const kernel::Workspace& space_;
    std::vector<kernel::Homeless> homeless_;  // By position and row.
};

}  // namespace bricklayer
