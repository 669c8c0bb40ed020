#pragma once

#include "ui/panels/result_table.h"
#include "ui/panels/tuning_plot.h"
#include "ui/run_controller.h"

class QLabel;

namespace bricklayer {

// What earlier runs and the tuning measured.
class RunsPanel : public QWidget {
    Q_OBJECT

public:
    RunsPanel(RunController& runs, QAction* tune);

private:
    void remember(const Run& run);

    ResultTable* table_;
    QLabel* tuned_;
    TuningPlot* plot_;
};

}  // namespace bricklayer
