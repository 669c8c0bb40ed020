#pragma once

#include <QMainWindow>

#include "ui/window/panels.h"
#include "ui/window/wall_pane.h"

namespace bricklayer {

// The wall alone, on the whole screen. Shortcuts go on working.
class Presentation : public QObject {
    Q_OBJECT

public:
    Presentation(QMainWindow& window, WallPane& pane, Panels& panels, const Actions& actions);

private:
    void begin();
    void end();

    QMainWindow& window_;
    WallPane& pane_;
    Panels& panels_;
    const Actions& actions_;
    QList<QWidget*> hidden_;
    Qt::WindowStates stateBefore_;
    QList<QKeySequence> stopKeys_;
};

}  // namespace bricklayer
