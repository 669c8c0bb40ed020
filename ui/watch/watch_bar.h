#pragma once

#include "ui/plot/line_plot.h"
#include "ui/watch/player.h"
#include "ui/window/actions.h"

class QLabel;
class QSlider;

namespace bricklayer {

// Under a search that is being played: its caption, its controls and the plot of its clashes.
class WatchBar : public QWidget {
    Q_OBJECT

public:
    WatchBar(Player& player, const Actions& actions);

private:
    void applySpeed();
    void onChanged();
    void onAdvanced();

    Player& player_;
    QLabel* caption_;
    QSlider* speed_;
    QLabel* count_;
    LinePlot* plot_;
    QPolygonF clashes_;
    bool isBalancing_ = false;
    int notchForSmallWalls_;
};

}  // namespace bricklayer
