#include "ui/search/launcher.h"

#include <QApplication>
#include <QComboBox>

#include "core/count/estimate.h"
#include "core/count/exact_count.h"
#include "core/output/resumable_file.h"
#include "core/words.h"
#include "ui/export/export_walls.h"
#include "ui/files/file_dialogs.h"
#include "ui/files/questions.h"
#include "ui/text.h"

namespace bricklayer {

Launcher::Launcher(QWidget& window, SearchForm& form, RunController& runs, Constructor& constructor,
                   const Actions& actions, Banner& banner, std::function<bool()> mayDiscardEdits)
    : window_(window),
      form_(form),
      runs_(runs),
      constructor_(constructor),
      actions_(actions),
      banner_(banner),
      mayDiscardEdits_(std::move(mayDiscardEdits)) {
    connect(actions.start, &QAction::triggered, this, [this] { banner_.attempt([this] { start({}); }); });
    connect(&form, &SearchForm::startRequested, actions.start, &QAction::trigger);
    connect(actions.startToFile, &QAction::triggered, this, [this] {
        if (const Path path = askForDataFile(window_, tr("Write Every Wall To"), true); !path.empty())
            banner_.attempt([&] { start(path); });
    });
    connect(actions.resume, &QAction::triggered, this, [this] {
        if (const Path path = askForRunToResume(window_); !path.empty()) banner_.attempt([&] { resume(path); });
    });
    connect(actions.again, &QAction::triggered, this, [this] { banner_.attempt([this] { runAgain(); }); });
    connect(actions.countSeries, &QAction::triggered, this, [this] { banner_.attempt([this] { countSeries(); }); });
    // Queued, since the controller is still at work on the run that has finished.
    connect(&runs, &RunController::finished, this, [this](const Run& run) {
        if (run.ending() == Ending::Stopped || run.failure()) countsToDo_.clear();
        QMetaObject::invokeMethod(this, &Launcher::countNext, Qt::QueuedConnection);
    });
    connect(actions.tune, &QAction::triggered, this, [this] {
        banner_.attempt([this] {
            if (mayEndRun()) runs_.tune(form_.choices().settings());
        });
    });
    connect(&runs, &RunController::tuningFinished, this, [this](std::size_t best) {
        if (best > 0) form_.workgroup->setCurrentText(QString::number(best));
    });
    connect(&runs, &RunController::started, this, [this](const Run& run) {
        const JobSpec& job = run.settings().job;
        lastFind_ =
            job.kind == JobKind::Find ? std::optional(std::pair(launched_, job.seed.value_or(0))) : std::nullopt;
        enableActions();
    });
    connect(&runs, &RunController::stateChanged, this, &Launcher::enableActions);

    // Long enough that typing 100 does not start a run at 10.
    afterTyping_.setInterval(350);
    afterTyping_.setSingleShot(true);
    connect(&afterTyping_, &QTimer::timeout, this, &Launcher::applyChange);
    connect(&form, &SearchForm::changed, this, [this] {
        afterTyping_.start();
        enableActions();
    });
    enableActions();
}

void Launcher::enableActions() {
    const bool isTuning = runs_.state() == RunController::State::Tuning;
    const bool canStart = !isTuning && !form_.obstacle();
    const bool constructs = form_.choices().job == JobKind::Construct;
    actions_.start->setEnabled(canStart);
    actions_.startToFile->setEnabled(canStart && !constructs);
    actions_.tune->setEnabled(canStart && !constructs && form_.workgroup->isEnabled());
    actions_.countSeries->setEnabled(!isTuning);
    actions_.resume->setEnabled(!isTuning);
    actions_.again->setEnabled(!isTuning && lastFind_);
}

bool Launcher::mayEndRun() {
    const std::optional<RunSettings> run = runs_.runToFile();
    return !run || askToStopRun(window_, *run);
}

void Launcher::start(const Path& outputPath) {
    RunSettings settings = form_.choices().settings();
    if (!outputPath.empty()) {
        const Format format = formatOfPath(outputPath.native());
        if (!traitsOf(format).streams() || settings.job.kind == JobKind::Count)
            throw badInput("Find and Enumerate can write their walls as {}", formatNames(&FormatTraits::streams));
        directOutput(settings, {outputPath, format});
    }
    launch(settings);
}

// The job is the checkpoint's, and the device is the form's.
void Launcher::resume(const Path& outputPath) {
    const std::optional<Checkpoint> earlier = findCheckpoint(outputPath);
    if (!earlier) throw badInput("there is nothing to resume for {}", outputPath.string());
    if (earlier->isComplete)
        return banner_.showNews(
            tr("%1 is complete, with %2").arg(toQt(outputPath.native()), toQt(counted(earlier->walls, "wall"))));
    form_.show(form_.choices().withJob(earlier->job));
    RunSettings settings = form_.choices().settings();
    settings.job = earlier->job;
    directOutput(settings, {outputPath, earlier->format}, true);
    launch(settings);
}

// The seed's field stays as it was, so that Start draws a new one again.
void Launcher::runAgain() {
    if (!lastFind_) return;
    auto [choices, seed] = *lastFind_;
    choices.device = form_.choices().device;
    choices.workgroup = form_.choices().workgroup;
    form_.show(choices);
    RunSettings settings = choices.settings();
    settings.job.seed = seed;
    launch(settings);
}

void Launcher::countSeries() {
    const SearchChoices now = form_.choices();
    SearchChoices each{
        .job = JobKind::Count, .variant = now.variant, .upToMirror = now.upToMirror, .timeLimit = now.timeLimit};
    std::deque<RunSettings> counts;
    for (each.order = smallestOrder; each.order <= std::min(now.order, largestEstimatedOrder); ++each.order) {
        each.estimate = false;
        each.estimate = now.estimate || obstacleTo(each, nullptr) || isLongCount(each.settings().job.countTask());
        counts.push_back(each.settings());
    }
    if (!mayEndRun()) return;
    runs_.abandon();
    countsToDo_ = std::move(counts);
    countNext();
}

void Launcher::countNext() {
    if (countsToDo_.empty() || runs_.isGoing()) return;
    launched_ = form_.choices();
    emit launched(countsToDo_.front(), {});
    runs_.start(countsToDo_.front());
    countsToDo_.pop_front();
}

QString Launcher::changeInWords(const SearchChoices& now) const {
    QStringList changes;
    if (now.order != launched_.order) changes << "n = " + toQt(grouped(now.order));
    if (now.device != launched_.device) changes << form_.device->currentText();
    if (now.workgroup != launched_.workgroup) changes << tr("workgroup %1").arg(now.workgroup);
    return changes.join(", ");
}

void Launcher::applyChange() {
    if (QApplication::activeModalWidget() != nullptr) return afterTyping_.start();
    const SearchChoices now = form_.choices();
    const QString change = changeInWords(now);
    if ((!runs_.isGoing() && !constructor_.isWorking()) || change.isEmpty() || form_.obstacle()) return;
    banner_.attempt([&] { launch(now.settings(), change); });
}

void Launcher::launch(const RunSettings& settings, const QString& change) {
    if (!mayEndRun()) return form_.show(launched_);
    // The walls of a changed run wait for an edit to be settled, as those of the run before did.
    const bool takesView =
        settings.job.kind == JobKind::Construct || (change.isEmpty() && settings.job.kind != JobKind::Count);
    if (takesView && !mayDiscardEdits_()) return;
    countsToDo_.clear();
    if (settings.delivery.output) rememberFolderOf(settings.delivery.output->path);
    launched_ = form_.choices();
    if (settings.job.kind == JobKind::Construct) {
        runs_.abandon();
        return constructor_.start(settings.job.problem(), settings.machine);
    }
    if (settings.job.kind != JobKind::Count) constructor_.stop();
    emit launched(settings, change);
    runs_.start(settings);
}

}  // namespace bricklayer
