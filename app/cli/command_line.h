#pragma once

#include <QStringList>
#include <functional>

namespace bricklayer {

// Runs the command that the arguments name, or else `openWindow` on the files that they list.
// Returns the exit code.
int runCommandLine(int argc, char** argv, const std::function<int(const QStringList&)>& openWindow);

}  // namespace bricklayer
