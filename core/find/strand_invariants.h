#pragma once

#include <string_view>

#include "kernels/workspace.h"

namespace bricklayer {

// What must hold of a strand between any two steps. A change to the kernels that breaks one of these shows
// here at once, and not as attempts that merely die more often. Gives the first that fails, or nothing.
std::string_view brokenInvariantOf(const kernel::Plan& plan, const kernel::Workspace& space,
                                   const kernel::Strand& strand);

}  // namespace bricklayer
