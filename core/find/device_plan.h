#pragma once

#include <string>

#include "kernels/workspace.h"

// A plan as a device gets it: with its constants folded in, and the narrowest types that hold them.
namespace bricklayer {

std::string findOptions(const kernel::Plan& plan);
std::size_t deviceWorkspaceBytes(const kernel::Plan& plan);

}  // namespace bricklayer
