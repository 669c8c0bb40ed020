#pragma once

#include <QWidget>

#include "ui/run_controller.h"

class QProgressBar;
class QTabWidget;
class QTreeWidget;

namespace bricklayer {

class QueueTable;
class TuningPlot;

// The run's queues and totals, the rates of earlier runs, and the tuning plot.
class ThroughputPanel : public QWidget {
    Q_OBJECT

public:
    ThroughputPanel(RunController& runs, QAction* tune);

private:
    void showTotals(const Run& run);
    void remember(const Run& run);
    void onStateChanged(RunController::State state);

    QueueTable* queues_;
    QTabWidget* tabs_;
    QTreeWidget* totals_;
    QTreeWidget* history_;
    TuningPlot* plot_;
    QProgressBar* progress_;
};

}  // namespace bricklayer
