#include "ui/window/main_window.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QCloseEvent>
#include <QDialog>
#include <QMimeData>
#include <QRandomGenerator>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>

#include "core/find/native_search.h"
#include "core/words.h"
#include "ui/failure_text.h"
#include "ui/files/file_dialogs.h"
#include "ui/panels/runs_panel.h"
#include "ui/search/run_bar.h"
#include "ui/search/search_panel.h"
#include "ui/text.h"
#include "ui/widgets.h"
#include "ui/window/appearance.h"
#include "ui/window/field_keys.h"
#include "ui/window/help.h"
#include "ui/window/manual.h"

namespace bricklayer {

MainWindow::MainWindow()
    : slideshow_(document_, runs_),
      actions_(*this, undoGroup_),
      pane_(new WallPane(document_, slideshow_, player_, constructor_, game_, actions_)),
      form_(*this),
      list_(new WallsPanel(slideshow_)),
      throughput_(new ThroughputPanel(runs_)),
      devices_(new DevicesPanel(runs_)),
      counts_(new CountsPanel(runs_)),
      recent_(*actions_.recent),
      opener_(*this, [this] { return form_.choices().lengths(); }),
      saver_(*this, document_, *pane_, slideshow_, constructor_, game_, recent_, actions_),
      launcher_(*this, form_, runs_, constructor_, actions_, pane_->banner(),
                [this] { return saver_.mayDiscardEdits(); }),
      panels_(*this, *actions_.panels,
              {new SearchPanel(form_), list_, throughput_, devices_, new RunsPanel(runs_, actions_.tune), counts_}),
      status_(*statusBar(), pane_->banner(), runs_),
      wallCommands_(document_, slideshow_, *pane_, actions_),
      playCommands_(document_, runs_, slideshow_, player_, constructor_, game_, undoGroup_, *pane_, form_, actions_),
      presentation_(*this, *pane_, panels_, actions_) {
    applyTheme(Theme(chosenIndex(*actions_.theme)));
    setWindowTitle(tr("Bricklayer[*]"));
    setWindowIcon(applicationIcon());
    setAcceptDrops(true);
    setCentralWidget(pane_);
    addRunBar();
    letShortcutsPassFields(*this);

    connectRuns();
    connectEditing();
    connectGallery();
    connectFiles();
    connect(actions_.quit, &QAction::triggered, this, &QWidget::close);
    connect(actions_.resetLayout, &QAction::triggered, &panels_, &Panels::reset);
    connect(actions_.theme, &QActionGroup::triggered, this,
            [this] { applyTheme(Theme(chosenIndex(*actions_.theme))); });
    connect(actions_.manual, &QAction::triggered, this, [this] { showManual(*this); });
    connect(actions_.shortcuts, &QAction::triggered, this, [this] { showShortcuts(*this); });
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

// Our widgets refer to the members, and so go before them. Qt's own, such as the panels' tabs, must stay for its
// layout.
MainWindow::~MainWindow() {
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    qDeleteAll(findChildren<QDockWidget*>());
    qDeleteAll(findChildren<QToolBar*>(Qt::FindDirectChildrenOnly));
    delete pane_;
}

void MainWindow::addRunBar() {
    QAction* const options = panels_[Panel::Search].toggleViewAction();
    options->setIcon(glyphIcon(Glyph::Options));
    options->setIconText(tr("Options"));
    options->setIconVisibleInMenu(false);
    options->setToolTip(tr("The job, the kind of wall, the seed and limits (Ctrl+1)"));
    addToolBar(new RunBar(form_, runs_, actions_, options));

    QAction* const throughput = panels_[Panel::Throughput].toggleViewAction();
    throughput->setToolTip(tr("The run's queues, workers and rates (Ctrl+3)"));
    statusBar()->addPermanentWidget(buttonFor(throughput));
}

void MainWindow::connectRuns() {
    connect(&launcher_, &Launcher::launched, this, &MainWindow::onLaunched);
    connect(&constructor_, &Constructor::changed, this, [this] { status_.showConstruction(constructor_); });
    connect(actions_.tune, &QAction::triggered, this, [this] { panels_.bringForward(Panel::Runs); });
    connect(counts_, &CountsPanel::answered, this, [this] { panels_.bringForward(Panel::Counts); });
    connect(devices_, &DevicesPanel::troubled, &pane_->banner(), &Banner::showError);
    connect(devices_, &DevicesPanel::discovered, this, [this] {
        form_.addDevices(platforms());
        if (selectDevice({}, platforms()) == nullptr && pane_->banner().isHidden())
            pane_->banner().showNews(sentence(noDeviceAdvice(platforms())) +
                                     tr(". Until then, searches run natively."));
    });
}

void MainWindow::connectEditing() {
    connect(actions_.repair, &QAction::triggered, &document_, &Document::repair);
    connect(&player_, &Player::changed, this, [this] { panels_.setWatching(player_.isOpen()); });
    const auto onEdited = [this] {
        setWindowModified(document_.isModified() || game_.isModified());
        offerPins();
    };
    connect(&document_, &Document::changed, this, onEdited);
    connect(&game_, &Game::changed, this, onEdited);

    WallWidget& view = pane_->view();
    connect(&view, &WallWidget::brickPointedAt, &status_, &StatusLine::showPointedBrick);
    connect(&view, &WallWidget::brickGrabbed, this, [this] { slideshow_.setLive(false); });
}

// Pins that the user has just set are kept by the next search, and those of a puzzle only on request.
void MainWindow::offerPins() {
    if (game_.scene()) return form_.offerPins(game_.scene()->wall(), false);
    const ScenePointer& scene = document_.scene();
    const bool isPinned = scene && hasPins(scene->givens());
    form_.offerPins(isPinned ? std::optional(partialWallOf(*scene->wall())) : std::nullopt, document_.isModified());
}

void MainWindow::connectGallery() {
    slideshow_.setEditGuard([this] { return saver_.mayDiscardEdits(); });
    const QList<QAction*> onWalls{actions_.star,     actions_.replay, actions_.copyPicture,
                                  actions_.copyText, actions_.paste,  actions_.exportWalls};
    WallWidget& view = pane_->view();
    view.addActions({actions_.pinBrick, actions_.pinRow});
    view.addActions(onWalls);
    view.setContextMenuPolicy(Qt::ActionsContextMenu);
    for (WallGrid* const grid : {&list_->grid(), &pane_->gallery().grid()}) {
        grid->addActions(onWalls);
        connect(&view, &WallWidget::viewChanged, grid, [grid, &view] { grid->setWallStyle(view.wallStyle()); });
        // Queued, so that a question about unsaved edits does not open in the middle of a click.
        connect(grid, &WallGrid::picked, &slideshow_, &Slideshow::showCurrent, Qt::QueuedConnection);
    }
    // The panel would only repeat the gallery.
    connect(actions_.gallery, &QAction::toggled, this, [this](bool isOn) {
        if (isOn)
            panels_[Panel::Walls].hide();
        else if (slideshow_.model().held() > 1)
            panels_.offer(Panel::Walls);
    });
}

void MainWindow::connectFiles() {
    connect(actions_.open, &QAction::triggered, this, [this] { open(askForWallFiles(*this)); });
    connect(&recent_, &RecentFiles::chosen, this, [this](const Path& path) { open({path}); });
    connect(&opener_, &Opener::opened, this, &MainWindow::showFiles);
    // It begins with the file's name, whose case must stay.
    connect(&opener_, &Opener::failed, this,
            [this](const Failure& failure) { pane_->banner().showError(toQt(failure.what())); });
    connect(actions_.paste, &QAction::triggered, this, [this] { opener_.paste(QApplication::clipboard()->text()); });
}

void MainWindow::showFirstWall() {
    const int order = RunSettings().job.order;
    const auto wall =
        std::make_shared<Wall>(findFirstWall({order, greatestHeight(order)}, QRandomGenerator::global()->generate()));
    requireDrawable(wall->view());
    slideshow_.showOnly({KeptWall::of(wall, 1)}, 1);
}

void MainWindow::showFiles(const OpenedFiles& files) {
    const bool isPasted = files.paths.empty();
    if ((!isPasted && !launcher_.mayEndRun()) || !saver_.mayDiscardEdits()) return;
    for (const Path& path : files.paths) recent_.remember(path);
    pane_->banner().hide();
    if (!files.note.empty()) pane_->banner().showNews(toQt(files.note));
    if (files.partial) {
        if (!isPasted) runs_.abandon();
        playCommands_.openPartial(*files.partial);
        form_.keepsPins->setChecked(true);
    } else if (isPasted) {
        slideshow_.showAdded(files.walls, tr("Pasted wall"));
    } else {
        runs_.abandon();
        slideshow_.showOnly(files.walls, files.inFiles);
    }
    if (slideshow_.model().held() > 1 && !actions_.gallery->isChecked()) panels_.offer(Panel::Walls);
}

void MainWindow::onLaunched(const RunSettings& settings, const QString& change) {
    throughput_->expectRun(change);
    if (settings.job.kind != JobKind::Count) player_.close();
    const bool isOutOfSight =
        panels_[Panel::Throughput].isHidden() || (counts_->isVisible() && settings.job.kind != JobKind::Count);
    for (const Panel panel : {Panel::Throughput, Panel::Devices, Panel::Runs}) panels_.offer(panel);
    if (isOutOfSight) panels_[Panel::Throughput].raise();
    if (settings.job.kind == JobKind::Count) return;
    if (!actions_.gallery->isChecked()) panels_.offer(Panel::Walls);
    slideshow_.expectRun();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(saver_.mayClose() && launcher_.mayEndRun());
    if (!event->isAccepted()) return;
    runs_.stop();
    actions_.present->setChecked(false);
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
