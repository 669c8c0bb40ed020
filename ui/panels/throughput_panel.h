#pragma once

#include <QStackedWidget>

#include "ui/machine/pipeline_diagram.h"
#include "ui/machine/rate_history.h"
#include "ui/machine/strand_grid.h"
#include "ui/run_controller.h"

class QHBoxLayout;
class QProgressBar;
class QScrollArea;

namespace bricklayer {

// The run as it goes: its totals, its pipeline, a sample of its strands, and a plot of any queue's flow.
class ThroughputPanel : public QStackedWidget {
    Q_OBJECT

public:
    explicit ThroughputPanel(RunController& runs);

    // `change` is what the next run alters of this one, or nothing if it is a new start.
    void expectRun(const QString& change) { history_.beginRun(change); }
    QSize sizeHint() const override { return {600, 13 * fontMetrics().height() + 6}; }

private:
    void onStarted(const Run& run);
    void onTicked(const Run& run);
    void onStateChanged();
    void showTotals(const Run& run);
    void showPlot();
    bool isLive() const { return runs_.state() == RunController::State::Running; }

    RunController& runs_;
    QLabel* state_;
    QHBoxLayout* totals_;
    QProgressBar* progress_;
    QHBoxLayout* views_;
    PipelineDiagram* diagram_;
    QScrollArea* scroller_;
    StrandGrid* strands_;
    LinePlot* plot_;
    Readings readings_;
    RateHistory history_;
    std::vector<StationReading> latest_;
    int ticks_ = 0;
};

}  // namespace bricklayer
