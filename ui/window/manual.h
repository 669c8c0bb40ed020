#pragma once

#include <QWidget>

namespace bricklayer {

// Each opens a window of its own, or brings that one forward.
void showManual(QWidget& window);     // The pages of docs/, which are built into the program.
void showShortcuts(QWidget& window);  // From the window's own actions.

}  // namespace bricklayer
