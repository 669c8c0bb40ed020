#pragma once

#include <filesystem>
#include <functional>
#include <vector>

namespace bricklayer {

using WindowOpener = std::function<int(const std::vector<std::filesystem::path>&)>;

// Runs the command that the arguments name, or else `openWindow` on the files that they list.
// Returns the exit code.
int runCommandLine(int argc, char** argv, const WindowOpener& openWindow);

}  // namespace bricklayer
