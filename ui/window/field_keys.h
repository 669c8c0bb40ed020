#pragma once

#include <QWidget>

namespace bricklayer {

// Text fields claim many of the window's shortcuts for editing, Ctrl+E and Ctrl+C among them. This lets the
// window's commands have them, unless the field has something to copy, paste or undo.
void letShortcutsPassFields(QWidget& window);

}  // namespace bricklayer
