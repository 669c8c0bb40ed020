#include "ui/window/wall_pane.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QSlider>
#include <QStackedWidget>
#include <QToolButton>
#include <cmath>

#include "core/words.h"
#include "ui/failure_text.h"
#include "ui/text.h"
#include "ui/view/minimap.h"
#include "ui/widgets.h"
#include "ui/window/appearance.h"
#include "ui/window/show_bar.h"

namespace bricklayer {
namespace {

constexpr double zoomStep = 1.6;

// 0 waits for Step. Each five notches are ten times as fast.
double movesPerSecondAt(int notch) { return notch == 0 ? 0 : std::pow(10, (notch - 1) / 5.0); }

void stackUp(QWidget& page, const QList<QWidget*>& widgets) {
    auto* const column = new QVBoxLayout(&page);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (QWidget* const widget : widgets) column->addWidget(widget);
}

}  // namespace

WallPane::WallPane(Document& document, Slideshow& slideshow, const Actions& actions)
    : document_(document),
      slideshow_(slideshow),
      actions_(actions),
      view_(new WallWidget),
      gallery_(new Gallery(slideshow)),
      pages_(new QStackedWidget),
      banner_(new Banner(pages_)),
      header_(new WallHeader(actions)),
      speed_(new QSlider(Qt::Horizontal)),
      watchStatus_(new QLabel),
      watchBar_(makeWatchBar()) {
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    auto* const wallPage = new QWidget;
    stackUp(*wallPage, {view_, new Minimap(*view_)});
    pages_->addWidget(wallPage);
    pages_->addWidget(gallery_);
    stackUp(*this, {header_, pages_, watchBar_, new ShowBar(slideshow, actions)});

    connect(&document, &Document::changed, this, &WallPane::onDocumentChanged);
    connect(&slideshow, &Slideshow::changed, this, &WallPane::onDocumentChanged);
    connect(&document, &Document::failed, this,
            [this](const Failure& failure) { banner_->showError(failureText(failure)); });
    connect(actions.gallery, &QAction::toggled, this, &WallPane::showGallery);
    connect(&gallery_->grid(), &WallGrid::opened, actions.gallery, &QAction::trigger);
    connectView();
    applyWatchSpeed();
}

void WallPane::connectView() {
    const Actions& actions = actions_;
    connect(view_, &WallWidget::moveRequested, &document_, &Document::moveBrick);
    connect(actions.zoomIn, &QAction::triggered, this, [this] { view_->zoomBy(zoomStep); });
    connect(actions.zoomOut, &QAction::triggered, this, [this] { view_->zoomBy(1 / zoomStep); });
    connect(actions.fit, &QAction::triggered, view_, &WallWidget::fit);
    connect(actions.fold, &QAction::toggled, view_, &WallWidget::setFolded);
    connect(actions.ring, &QAction::toggled, view_, &WallWidget::setRing);
    for (QAction* const option : {actions.labels, actions.guides, actions.animate})
        connect(option, &QAction::toggled, this, &WallPane::applyViewOptions);
    for (QActionGroup* const group : {actions.colouring, actions.ramp})
        connect(group, &QActionGroup::triggered, this, &WallPane::applyViewOptions);
    view_->setFolded(actions.fold->isChecked());
    view_->setRing(actions.ring->isChecked());
    applyViewOptions();
}

void WallPane::showGallery(bool isOn) {
    pages_->setCurrentIndex(isOn ? 1 : 0);
    banner_->raise();
    for (QAction* const action : {actions_.zoomIn, actions_.zoomOut, actions_.fit, actions_.fold})
        action->setEnabled(!isOn);
    if (!isOn) return view_->setFocus();
    WallGrid& grid = gallery_->grid();
    grid.setFocus();
    grid.doItemsLayout();
    const bool flows = slideshow_.isFollowingRun();
    flows ? grid.scrollToBottom() : grid.scrollTo(grid.currentIndex());
}

QWidget* WallPane::makeWatchBar() {
    auto* const bar = new QWidget;
    auto* const step = new QAction(glyphIcon(Glyph::Step), tr("One move (F10)"), bar);
    step->setObjectName("step");
    step->setShortcut(Qt::Key_F10);
    speed_->setObjectName("watchSpeed");
    speed_->setAccessibleName(tr("Speed of the search"));
    speed_->setRange(0, 26);
    speed_->setValue(3);
    speed_->setFixedWidth(180);
    auto* const row = new QHBoxLayout(bar);
    row->setContentsMargins(22, 4, 10, 0);
    row->addWidget(new QLabel(tr("Speed")));
    row->addWidget(speed_);
    row->addWidget(buttonFor(step));
    row->addWidget(watchStatus_, 1);
    connect(step, &QAction::triggered, &document_, &Document::stepWatching);
    connect(speed_, &QSlider::valueChanged, this, &WallPane::applyWatchSpeed);
    return bar;
}

void WallPane::applyViewOptions() {
    view_->setAnimated(actions_.animate->isChecked());
    view_->setWallStyle({.colouring = Colouring(chosenIndex(*actions_.colouring)),
                         .ramp = Ramp(chosenIndex(*actions_.ramp)),
                         .labels = actions_.labels->isChecked(),
                         .guides = actions_.guides->isChecked()});
}

void WallPane::applyWatchSpeed() {
    document_.setWatchSpeed(movesPerSecondAt(speed_->value()));
    onDocumentChanged();
}

void WallPane::onDocumentChanged() {
    const ScenePointer& scene = document_.scene();
    watchBar_->setVisible(document_.isWatching());
    watchStatus_->setText(toQt(fmt::format("{} moves/s · {} so far", abbreviated(movesPerSecondAt(speed_->value())),
                                           grouped(document_.movesWatched()))));
    actions_.watch->setChecked(document_.isWatching());
    actions_.repair->setEnabled(scene && !scene->clashes().empty() && !document_.isRepairing());
    if (!scene) return;
    const GalleryEntry shown = entry();
    if (scene != view_->scene()) view_->setScene(scene, slideTime());
    view_->setKind(shown.kind);
    actions_.star->setChecked(shown.isStarred);
    QString remark;
    if (document_.isRepairing()) remark = tr("repairing…");
    if (scene->hasMarks()) remark = tr("moved bricks are <b style='color:#e87d10'>orange</b>");
    header_->describe(shown, *scene, remark);
}

// Bricks come to rest well before the next wall is due.
int WallPane::slideTime() const {
    if (!view_->isVisible()) return 0;
    if (document_.undoStack().count() > 0) return editSlideTime;
    if (!slideshow_.isFollowingRun() || slideshow_.pace() == 0) return wallSlideTime;
    return slideshow_.pace() < 0.2 ? 0 : std::min(wallSlideTime, int(600 * slideshow_.pace()));
}

}  // namespace bricklayer
