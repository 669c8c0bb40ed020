#include "ui/panels/throughput_panel.h"

#include <QHeaderView>
#include <QProgressBar>
#include <QSplitter>
#include <QTabWidget>
#include <QToolButton>
#include <QVBoxLayout>

#include "core/run/report.h"
#include "core/words.h"
#include "ui/panels/queue_table.h"
#include "ui/panels/tuning_plot.h"
#include "ui/text.h"

namespace bricklayer {
namespace {

constexpr int progressSteps = 1000;

QTreeWidget* plainTable(const char* name, const QString& accessibleName, const QStringList& columns) {
    auto* const table = new QTreeWidget;
    table->setObjectName(name);
    table->setAccessibleName(accessibleName);
    table->setHeaderLabels(columns);
    table->setRootIsDecorated(false);
    table->setFrameShape(QFrame::NoFrame);
    table->setSelectionMode(QTreeWidget::NoSelection);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    return table;
}

QString jobInWords(const RunSettings& settings) {
    if (settings.job.kind == JobKind::Enumerate)
        return settings.job.deviceRows == 1 ? "Enumerate, baseline" : "Enumerate";
    return settings.job.variant == Variant{} ? "Find" : "Find " + toQt(settings.job.variant.noun());
}

}  // namespace

ThroughputPanel::ThroughputPanel(RunController& runs, QAction* tune)
    : queues_(new QueueTable),
      tabs_(new QTabWidget),
      totals_(plainTable("totals", tr("Totals"), {"", ""})),
      history_(plainTable("history", tr("Earlier runs"),
                          {tr("n"), tr("Walls/s"), tr("Workgroup"), tr("Job"), tr("Device")})),
      plot_(new TuningPlot),
      progress_(new QProgressBar) {
    totals_->setHeaderHidden(true);
    progress_->setAccessibleName(tr("Progress"));
    progress_->setRange(0, progressSteps);
    progress_->hide();

    auto* const tuneButton = new QToolButton;
    tuneButton->setObjectName("tuneButton");
    tuneButton->setDefaultAction(tune);
    tabs_->setDocumentMode(true);
    tabs_->setCornerWidget(tuneButton);
    tabs_->addTab(totals_, tr("Totals"));
    tabs_->addTab(history_, tr("Earlier runs"));
    tabs_->addTab(plot_, tr("Tuning"));

    auto* const summary = new QWidget;
    auto* const stacked = new QVBoxLayout(summary);
    stacked->setContentsMargins({});
    stacked->addWidget(tabs_, 1);
    stacked->addWidget(progress_);

    auto* const halves = new QSplitter;
    halves->addWidget(queues_);
    halves->addWidget(summary);
    halves->setSizes({580, 420});
    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 8, 4);
    column->addWidget(halves);

    connect(&runs, &RunController::started, queues_, &QueueTable::showRun);
    connect(&runs, &RunController::started, this, [this] {
        if (tabs_->currentWidget() == plot_) tabs_->setCurrentWidget(totals_);
    });
    connect(&runs, &RunController::ticked, queues_, &QueueTable::sample);
    connect(&runs, &RunController::ticked, this, &ThroughputPanel::showTotals);
    connect(&runs, &RunController::finished, this, &ThroughputPanel::remember);
    connect(&runs, &RunController::stateChanged, this, [this, &runs] { onStateChanged(runs.state()); });
    connect(&runs, &RunController::tuningMeasured, this, [this](const Run& run) {
        plot_->addBar(run.pipeline().workgroupSize, run.wallsPerSecond());
        remember(run);
    });
}

void ThroughputPanel::onStateChanged(RunController::State state) {
    if (state == RunController::State::Idle) progress_->hide();
    if (state != RunController::State::Tuning) return;
    plot_->clear();
    tabs_->setCurrentWidget(plot_);
}

void ThroughputPanel::showTotals(const Run& run) {
    const std::vector<Fact> facts = totalFacts(run);
    if (totals_->topLevelItemCount() != int(facts.size())) {
        totals_->clear();
        for (std::size_t line = 0; line < facts.size(); ++line) totals_->addTopLevelItem(new QTreeWidgetItem);
    }
    for (int line = 0; const Fact& fact : facts) {
        totals_->topLevelItem(line)->setText(0, toQt(fact.name));
        totals_->topLevelItem(line++)->setText(1, toQt(fact.value));
    }
    const auto left = run.secondsLeft();
    progress_->setVisible(left && !run.isFinished());
    progress_->setValue(int(progressSteps * run.progress().value_or(0)));
    progress_->setFormat(tr("%p%, %1 left").arg(toQt(durationInWords(left.value_or(0)))));
}

void ThroughputPanel::remember(const Run& run) {
    constexpr int mostRemembered = 40;
    if (!run.hasStarted() || run.telemetry().walls == 0) return;
    const Pipeline& pipeline = run.pipeline();
    const bool isNative = pipeline.device == nullptr;
    history_->insertTopLevelItem(
        0, new QTreeWidgetItem(
               {toQt(grouped(run.settings().job.order)), toQt(abbreviated(run.wallsPerSecond())),
                isNative ? "–" : QString::number(pipeline.workgroupSize), jobInWords(run.settings()),
                toQt(isNative ? "Native, " + counted(pipeline.threads, "thread") : pipeline.device->name)}));
    delete history_->takeTopLevelItem(mostRemembered);
}

}  // namespace bricklayer
