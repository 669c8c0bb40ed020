#include "ui/window/presentation.h"

#include <QMenuBar>
#include <QStatusBar>
#include <QToolBar>

namespace bricklayer {

Presentation::Presentation(QMainWindow& window, WallPane& pane, Panels& panels, const Actions& actions)
    : window_(window), pane_(pane), panels_(panels), actions_(actions), stopKeys_(actions.stop->shortcuts()) {
    connect(actions.present, &QAction::toggled, this, [this](bool isOn) { isOn ? begin() : end(); });
}

// Esc, which otherwise stops the run, now only ends the presentation.
void Presentation::begin() {
    actions_.gallery->setChecked(false);
    actions_.stop->setShortcuts(stopKeys_.mid(1));
    actions_.present->setShortcuts({actions_.present->shortcut(), stopKeys_.front()});
    panels_.putAway();
    stateBefore_ = window_.windowState();
    hidden_ = {window_.menuBar(), window_.statusBar(), window_.findChild<QToolBar*>()};
    for (QWidget* const widget : hidden_) widget->hide();
    pane_.setBare(true);
    pane_.focusWall();
    window_.showFullScreen();
}

void Presentation::end() {
    actions_.present->setShortcuts({actions_.present->shortcut()});
    actions_.stop->setShortcuts(stopKeys_);
    window_.setWindowState(stateBefore_);
    pane_.setBare(false);
    for (QWidget* const widget : hidden_) widget->show();
    panels_.bringBack();
}

}  // namespace bricklayer
