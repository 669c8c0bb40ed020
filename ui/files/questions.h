#pragma once

#include <QWidget>

#include "core/run/settings.h"

// What the window asks before it ends work that is writing a file.
namespace bricklayer {

bool askToStopRun(QWidget& window, const RunSettings& runToFile);

enum class ClosingChoice { Stay, WhenWritten, Now };
ClosingChoice askToCloseWhileWriting(QWidget& window);

}  // namespace bricklayer
