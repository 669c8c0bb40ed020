#include "ui/window/main_window.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMimeData>
#include <QRandomGenerator>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>

#include "core/find/native_search.h"
#include "core/words.h"
#include "ui/failure_text.h"
#include "ui/files/clipboard.h"
#include "ui/files/file_dialogs.h"
#include "ui/panels/throughput_panel.h"
#include "ui/search/run_bar.h"
#include "ui/search/search_panel.h"
#include "ui/text.h"
#include "ui/window/appearance.h"
#include "ui/window/field_keys.h"
#include "ui/window/help.h"

namespace bricklayer {

MainWindow::MainWindow()
    : actions_(*this, document_.undoStack()),
      pane_(new WallPane(document_, actions_)),
      form_(*this),
      list_(new WallsPanel),
      devices_(new DevicesPanel),
      recent_(*actions_.recent),
      opener_(*this),
      saver_(*this, document_, *pane_, *list_, recent_, actions_),
      launcher_(*this, form_, runs_, actions_, pane_->banner(), [this] { return saver_.mayDiscardEdits(); }),
      panels_(*this, *actions_.panels,
              {new SearchPanel(form_), list_, new ThroughputPanel(runs_, actions_.tune), devices_}),
      status_(*statusBar(), pane_->banner(), runs_) {
    applyTheme(Theme(chosenIndex(*actions_.theme)));
    setWindowTitle(tr("Bricklayer[*]"));
    setWindowIcon(applicationIcon());
    setAcceptDrops(true);
    setCentralWidget(pane_);
    addRunBar();
    letShortcutsPassFields(*this);

    connectRuns();
    connectEditing();
    connectFiles();
    connect(actions_.quit, &QAction::triggered, this, &QWidget::close);
    connect(actions_.resetLayout, &QAction::triggered, &panels_, &Panels::reset);
    connect(actions_.theme, &QActionGroup::triggered, this,
            [this] { applyTheme(Theme(chosenIndex(*actions_.theme))); });
    connect(actions_.explain, &QAction::triggered, this, [this] { explainPuzzle(this); });
    connect(actions_.about, &QAction::triggered, this, [this] { showAbout(this); });

    const QSize frame(0, 30);
    resize(QSize(1280, 720).boundedTo(screen()->availableSize() - frame));
    restoreGeometry(QSettings().value("window/geometry").toByteArray());
    showFirstWall();
    pane_->view().setFocus();
    // Loading a driver holds the dynamic linker's lock, which the first frame needs for its plugins.
    QTimer::singleShot(150, devices_, &DevicesPanel::refresh);
}

void MainWindow::addRunBar() {
    QAction* const options = panels_[Panel::Search].toggleViewAction();
    options->setIcon(glyphIcon(Glyph::Options));
    options->setIconVisibleInMenu(false);
    options->setToolTip(tr("The job, the kind of wall, the seed and limits (Ctrl+1)"));
    addToolBar(new RunBar(form_, runs_, actions_, options));
}

void MainWindow::connectRuns() {
    connect(&launcher_, &Launcher::launched, this, &MainWindow::onLaunched);
    connect(actions_.tune, &QAction::triggered, this, [this] { panels_.bringForward(Panel::Throughput); });
    connect(actions_.pause, &QAction::triggered, &runs_, &RunController::setPaused);
    connect(actions_.stop, &QAction::triggered, &runs_, &RunController::stop);
    connect(actions_.stop, &QAction::triggered, &document_, &Document::interrupt);

    connect(&runs_, &RunController::stateChanged, this, &MainWindow::enableActions);
    connect(&runs_, &RunController::ticked, this, &MainWindow::onRunTicked);
    connect(&runs_, &RunController::started, this,
            [this](const Run& run) { devices_->markInUse(run.pipeline().device); });
    connect(&runs_, &RunController::wallGlimpsed, this, &MainWindow::follow);
    connect(&runs_, &RunController::wallsKept, this, [this](const WallList& walls) {
        // The earlier walls stay until there are new ones, so a run that fails costs nothing.
        if (std::exchange(listIsFromEarlierRun_, false)) list_->model().clear();
        list_->append(walls);
        follow(walls.back());
    });
    connect(devices_, &DevicesPanel::troubled, &pane_->banner(), &Banner::showError);
    connect(devices_, &DevicesPanel::discovered, this, [this] {
        form_.addDevices(platforms());
        if (selectDevice({}, platforms()) == nullptr && pane_->banner().isHidden())
            pane_->banner().showNews(sentence(noDeviceAdvice(platforms())) +
                                     tr(". Until then, searches run natively."));
    });
}

void MainWindow::connectEditing() {
    connect(actions_.newPuzzle, &QAction::triggered, this,
            [this] { pane_->banner().attempt([this] { dealPuzzle(); }); });
    connect(actions_.watch, &QAction::triggered, this, &MainWindow::watch);
    connect(actions_.repair, &QAction::triggered, &document_, &Document::repair);
    connect(&document_, &Document::changed, this, [this] {
        setWindowModified(document_.isModified());
        enableActions();
        if (nextToFollow_ && !document_.isOpening()) follow(std::exchange(nextToFollow_, nullptr));
    });

    WallWidget& view = pane_->view();
    connect(&view, &WallWidget::brickPointedAt, &status_, &StatusLine::showPointedBrick);
    connect(&view, &WallWidget::brickGrabbed, this, [this] { list_->setFollowing(false); });
    connect(&view, &WallWidget::viewChanged, this,
            [this, &view] { list_->model().setThumbnailStyle(view.wallStyle(), devicePixelRatioF()); });
    connect(list_, &WallsPanel::wallPicked, this, [this](const WallPointer& wall) {
        if (saver_.mayDiscardEdits()) document_.open(wall);
    });
}

void MainWindow::connectFiles() {
    connect(actions_.open, &QAction::triggered, this, [this] { open(askForWallFiles(*this)); });
    connect(&recent_, &RecentFiles::chosen, this, [this](const Path& path) { open({path}); });
    connect(&opener_, &Opener::opened, this, &MainWindow::showFiles);
    // It begins with the file's name, whose case must stay.
    connect(&opener_, &Opener::failed, this,
            [this](const Failure& failure) { pane_->banner().showError(toQt(failure.what())); });
    connect(actions_.copyText, &QAction::triggered, this,
            [this] { copyAsText(document_.scene()->view(), pane_->banner()); });
    connect(actions_.copyPicture, &QAction::triggered, this, [this] {
        copyAsPicture(document_.scene(), {.style = pane_->view().wallStyle(), .ring = actions_.ring->isChecked()},
                      pane_->banner());
    });
}

void MainWindow::showFirstWall() {
    const int order = RunSettings().job.order;
    const auto wall =
        std::make_shared<Wall>(findFirstWall({order, greatestHeight(order)}, QRandomGenerator::global()->generate()));
    requireDrawable(wall->view());
    list_->append({wall});
    document_.open(wall);
}

void MainWindow::showFiles(const OpenedFiles& files) {
    if (!launcher_.mayEndRun() || !saver_.mayDiscardEdits()) return;
    for (const Path& path : files.paths) recent_.remember(path);
    pane_->banner().hide();
    if (!files.note.empty()) pane_->banner().showNews(toQt(files.note));
    runs_.abandon();
    nextToFollow_.reset();
    list_->setFollowing(false);
    list_->model().clear();
    list_->append(files.walls);
    list_->showCount(files.inFiles, files.inFiles > files.walls.size());
    if (files.walls.size() > 1) panels_.offer(Panel::Walls);
    document_.open(files.walls.front());
}

void MainWindow::onLaunched(const RunSettings& settings) {
    const bool wasFolded = panels_[Panel::Throughput].isHidden();
    panels_.offer(Panel::Devices);
    panels_.offer(Panel::Throughput);
    if (wasFolded) panels_[Panel::Throughput].raise();
    if (settings.job.kind == JobKind::Count) return;
    panels_.offer(Panel::Walls);
    listIsFromEarlierRun_ = true;
    list_->setFollowing(true);
}

void MainWindow::dealPuzzle() {
    const RunSettings settings = form_.choices().settings();
    if (settings.job.order > largestRepairedOrder)
        throw badInput("puzzles go up to n = {}", grouped(largestRepairedOrder));
    if (!saver_.mayDiscardEdits()) return;
    const Variant variant = settings.job.problem().shape().variant;
    const Problem problem{settings.job.order, settings.job.height.value_or(greatestHeight(settings.job.order, variant)),
                          variant};
    list_->setFollowing(false);
    document_.open(std::make_shared<Wall>(dealtPuzzle(problem, QRandomGenerator::global()->generate64())));
    pane_->view().setFocus();
}

// A finished wall has nothing to show, so watching it starts from a new deal.
void MainWindow::watch(bool isOn) {
    if (!isOn) return document_.interrupt();
    actions_.watch->setChecked(false);
    pane_->banner().attempt([this] {
        if (const ScenePointer finished = document_.scene(); finished->clashes().empty()) {
            requireWatchable(form_.choices().order);
            dealPuzzle();
            if (document_.scene() == finished) return;
        }
        list_->setFollowing(false);
        document_.startWatching();
    });
}

void MainWindow::follow(const WallPointer& wall) {
    if (!list_->isFollowing() || document_.isModified() || document_.isBusy()) return;
    if (document_.isOpening())
        nextToFollow_ = wall;
    else
        document_.open(wall);
}

void MainWindow::enableActions() {
    using State = RunController::State;
    const State state = runs_.state();
    actions_.pause->setEnabled(state == State::Running || state == State::Paused);
    actions_.pause->setChecked(state == State::Paused);
    actions_.stop->setEnabled(state != State::Idle || document_.isBusy());
    actions_.undo->setEnabled(document_.undoStack().canUndo() && !document_.isBusy());
    actions_.redo->setEnabled(document_.undoStack().canRedo() && !document_.isBusy());
}

void MainWindow::onRunTicked(const Run& run) {
    if (run.settings().job.kind != JobKind::Count && !listIsFromEarlierRun_)
        list_->showCount(run.telemetry().walls, run.telemetry().isKeepingDone);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(saver_.mayClose() && launcher_.mayEndRun());
    if (!event->isAccepted()) return;
    runs_.stop();
    form_.save();
    QSettings().setValue("window/geometry", saveGeometry());
    panels_.save();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    if (!urls.isEmpty() && std::ranges::all_of(urls, &QUrl::isLocalFile)) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    std::vector<Path> paths;
    for (const QUrl& url : event->mimeData()->urls())
        paths.emplace_back(QByteArray::fromPercentEncoding(url.path(QUrl::FullyEncoded).toLatin1()).toStdString());
    open(paths);
}

}  // namespace bricklayer
