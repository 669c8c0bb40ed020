#include "ui/panels/runs_panel.h"

#include <QGridLayout>

#include "core/run/measurement.h"
#include "ui/text.h"
#include "ui/widgets.h"

namespace bricklayer {
namespace {

QList<ResultTable::Column> columnsOfRuns() {
    constexpr std::array<const char*, measurementColumns.size()> help{
        "What was asked for",  setting::order.help,
        "Where it ran",        "Work-items that the device ran together",
        setting::seed.help,    "Of searching, without set-up and pauses",
        meters::newWalls.help, "New walls a second, over the whole run"};
    QList<ResultTable::Column> columns;
    for (std::size_t index = 0; index < help.size(); ++index)
        columns.push_back({measurementColumns.at(index), help.at(index), index == 1 || index > 2});
    return columns;
}

}  // namespace

RunsPanel::RunsPanel(RunController& runs, QAction* tune)
    : table_(
          new ResultTable("history", tr("Earlier runs"), columnsOfRuns(), tr("Each run that ends gets a line here."))),
      tuned_(new ElidedLabel("tuned", QPalette::PlaceholderText)),
      plot_(new TuningPlot) {
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    auto* const tools = new QHBoxLayout;
    tools->addWidget(buttonFor(tune));
    tools->addWidget(buttonFor(table_->copyAction()));
    tools->addWidget(tuned_, 1);
    auto* const grid = new QGridLayout(this);
    grid->setContentsMargins(4, 4, 6, 4);
    grid->addLayout(tools, 0, 0, 1, 2);
    grid->addWidget(table_, 1, 0);
    grid->addWidget(plot_, 1, 1);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 1);

    connect(&runs, &RunController::ended, this, &RunsPanel::remember);
    connect(&runs, &RunController::stateChanged, this, [this, &runs] {
        if (runs.state() != RunController::State::Tuning) return;
        plot_->clear();
        tuned_->clear();
    });
    connect(&runs, &RunController::tuningMeasured, this, [this](const Run& run) {
        plot_->addBar(run.pipeline().workgroupSize, run.wallsPerSecond());
        tuned_->setText(tr("Tuning: %1").arg(toQt(tuningInWords(run))));
        remember(run);
    });
}

void RunsPanel::remember(const Run& run) {
    constexpr int mostRemembered = 200;
    if (!run.hasStarted() || run.settings().job.kind == JobKind::Count) return;
    QStringList cells;
    for (const std::string& cell : measurementOf(run)) cells << toQt(cell);
    table_->insert(0, cells);
    table_->remove(mostRemembered);
}

}  // namespace bricklayer
