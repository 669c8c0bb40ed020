#pragma once

#include <string>

#include "kernels/workspace.h"

// A plan as a device gets it: with its constants folded in, and the narrowest types that hold them.
namespace bricklayer {

// If it `isLocal`, strands are advanced in local memory.
std::string findOptions(const kernel::Plan& plan, bool isLocal);
std::size_t deviceWorkspaceBytes(const kernel::Plan& plan);

}  // namespace bricklayer
