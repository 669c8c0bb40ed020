#include "ui/panels/throughput_panel.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QScrollArea>

#include "core/run/report.h"
#include "core/words.h"
#include "ui/render/style.h"
#include "ui/text.h"
#include "ui/widgets.h"

namespace bricklayer {
namespace {

constexpr int progressSteps = 1000;
constexpr int ticksPerReading = 5;

}  // namespace

ThroughputPanel::ThroughputPanel(RunController& runs)
    : runs_(runs),
      state_(new QLabel),
      totals_(new QHBoxLayout),
      progress_(new QProgressBar),
      views_(new QHBoxLayout),
      diagram_(new PipelineDiagram),
      scroller_(new QScrollArea),
      strands_(new StrandGrid),
      plot_(new LinePlot("ratePlot")) {
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    state_->setObjectName("runState");
    state_->setFont(scaled(font(), 1, QFont::DemiBold));
    progress_->setAccessibleName(tr("Progress"));
    progress_->setRange(0, progressSteps);
    progress_->setFixedSize(190, fontMetrics().height() + 2);
    plot_->setToolTip(tr("Click a queue or a worker to plot its flow"));
    scroller_->setAccessibleName(diagram_->accessibleName());
    scroller_->setWidget(diagram_);
    scroller_->setWidgetResizable(true);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setFocusPolicy(Qt::NoFocus);
    diagram_->setBackgroundRole(QPalette::Base);

    auto* const top = new QHBoxLayout;
    top->setSpacing(16);
    top->addWidget(state_);
    top->addLayout(totals_, 1);
    top->addWidget(progress_);
    views_->setSpacing(14);
    views_->addWidget(scroller_);
    views_->addWidget(strands_, 2);
    views_->addWidget(plot_, 3);
    auto* const page = new QWidget;
    auto* const column = new QVBoxLayout(page);
    column->setContentsMargins(10, 6, 6, 4);
    column->addLayout(top);
    column->addLayout(views_, 1);
    addWidget(placeholder(tr("Press Start, and the run's queues and workers appear here.")));
    addWidget(page);

    connect(&runs, &RunController::started, this, &ThroughputPanel::onStarted);
    connect(&runs, &RunController::ticked, this, &ThroughputPanel::onTicked);
    connect(&runs, &RunController::stateChanged, this, &ThroughputPanel::onStateChanged);
    connect(&runs, &RunController::finished, this, &ThroughputPanel::onStateChanged);
    connect(diagram_, &PipelineDiagram::choiceChanged, this, &ThroughputPanel::showPlot);
}

void ThroughputPanel::onStarted(const Run& run) {
    readings_ = {};
    ticks_ = 0;
    history_.startClock();
    latest_ = Readings::mean(run.telemetry(), 0);
    diagram_->rebuild(latest_);
    views_->setStretchFactor(scroller_, 1 + 2 * int(latest_.size()));
    strands_->setVisible(run.settings().job.kind == JobKind::Find);
    strands_->showStrands({}, run.pipeline().device != nullptr);
    while (QLayoutItem* const item = totals_->takeAt(0)) {
        delete item->widget();
        delete item;
    }
    for (const Fact& fact : totalFacts(run)) {
        auto* const label = new ElidedLabel(fact.name.c_str());
        label->setToolTip(QString("<p>") + fact.help);
        totals_->addWidget(label, totals_->isEmpty() ? 4 : 3);
    }
    setCurrentIndex(1);
    showTotals(run);
    showPlot();
}

void ThroughputPanel::onTicked(const Run& run) {
    if (!isLive()) return;
    ++ticks_;
    const bool isOnDevice = run.pipeline().device != nullptr;
    // A thread's sample costs nothing, and a device's a short round.
    if (strands_->isVisible() && (!isOnDevice || ticks_ % ticksPerReading == 1)) runs_.askForStrands();
    if (ticks_ % ticksPerReading != 3) return;
    latest_ = readings_.take(run.telemetry(), run.seconds());
    history_.add(latest_);
    diagram_->showReadings(latest_, true);
    strands_->showStrands(run.telemetry().strands(), isOnDevice);
    showTotals(run);
    showPlot();
}

void ThroughputPanel::onStateChanged() {
    using State = RunController::State;
    const Run* const run = runs_.run();
    setTextColour(*state_, isLive() ? std::optional(Palette::success) : std::nullopt);
    if (runs_.state() == State::Running || runs_.state() == State::Paused)
        state_->setText(isLive() ? tr("Running") : tr("Paused"));
    else
        state_->setText(runs_.state() == State::Preparing ? tr("Preparing") : tr("Ended"));
    state_->setToolTip(isLive() ? tr("Figures are of the last second") : tr("Figures are means over the run"));
    if (isLive() || latest_.empty()) return;

    history_.breakCurves();
    if (run != nullptr) {
        latest_ = Readings::mean(run->telemetry(), run->seconds());
        showTotals(*run);
    }
    progress_->hide();
    diagram_->showReadings(latest_, false);
    strands_->showAtRest();
    showPlot();
}

void ThroughputPanel::showTotals(const Run& run) {
    for (int index = 0; const Fact& fact : totalFacts(run))
        static_cast<QLabel*>(totals_->itemAt(index++)->widget())->setText(toQt(fact.name + ": " + fact.value));
    const auto left = run.secondsLeft();
    progress_->setVisible(left.has_value());
    progress_->setValue(int(progressSteps * run.progress().value_or(0)));
    progress_->setFormat(tr("%p%, %1 left").arg(toQt(durationInWords(left.value_or(0)))));
}

void ThroughputPanel::showPlot() { plot_->plot(history_.plotOf(diagram_->chosen(), isLive())); }

}  // namespace bricklayer
