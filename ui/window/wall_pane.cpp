#include "ui/window/wall_pane.h"

#include <QStackedWidget>
#include <QVBoxLayout>

#include "ui/construct/parts_bar.h"
#include "ui/failure_text.h"
#include "ui/text.h"
#include "ui/view/minimap.h"
#include "ui/watch/move_marks.h"
#include "ui/watch/watch_bar.h"
#include "ui/window/show_bar.h"

namespace bricklayer {
namespace {

constexpr double zoomStep = 1.6;

void stackUp(QWidget& page, const QList<QWidget*>& widgets) {
    auto* const column = new QVBoxLayout(&page);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (QWidget* const widget : widgets) column->addWidget(widget);
}

}  // namespace

WallPane::WallPane(Document& document, Slideshow& slideshow, Player& player, Constructor& constructor, Game& game,
                   const Actions& actions)
    : document_(document),
      slideshow_(slideshow),
      player_(player),
      constructor_(constructor),
      game_(game),
      actions_(actions),
      view_(new WallWidget),
      gallery_(new Gallery(slideshow)),
      board_(new BoardWidget(game)),
      pages_(new QStackedWidget),
      banner_(new Banner(pages_)),
      header_(new WallHeader(actions)),
      showBar_(new ShowBar(slideshow, actions)),
      watchBar_(new WatchBar(player, actions)),
      partsBar_(new PartsBar(constructor, actions)),
      puzzleBar_(new PuzzleBar(game, actions)) {
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    auto* const wallPage = new QWidget;
    stackUp(*wallPage, {view_, new Minimap(*view_)});
    pages_->addWidget(wallPage);
    pages_->addWidget(gallery_);
    pages_->addWidget(board_);
    stackUp(*this, {header_, pages_, showBar_, watchBar_, partsBar_, puzzleBar_});

    connect(&document, &Document::changed, this, &WallPane::refresh);
    connect(&slideshow, &Slideshow::changed, this, &WallPane::refresh);
    connect(&player, &Player::changed, this, &WallPane::refresh);
    connect(&constructor, &Constructor::changed, this, &WallPane::refresh);
    connect(&game, &Game::changed, this, &WallPane::refresh);
    connect(board_, &BoardWidget::refused, puzzleBar_, &PuzzleBar::say);
    const auto showFailure = [this](const Failure& failure) { banner_->showError(failureText(failure)); };
    connect(&player, &Player::failed, this, showFailure);
    connect(&game, &Game::failed, this, showFailure);
    connect(&document, &Document::failed, this, showFailure);
    connect(&constructor, &Constructor::failed, this, showFailure);
    connect(actions.gallery, &QAction::toggled, this, &WallPane::showGallery);
    connect(&gallery_->grid(), &WallGrid::opened, actions.gallery, &QAction::trigger);
    connectView();
    refresh();
}

void WallPane::connectView() {
    const Actions& actions = actions_;
    view_->setOverlay(
        [this](QPainter& painter, const Layout& layout) { paintMoveMarks(painter, layout, player_.frame().moment); });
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

void WallPane::setBare(bool isBare) {
    isBare_ = isBare;
    const int margin = isBare ? 24 : 0;
    setContentsMargins(margin, margin, margin, margin);
    refresh();
}

void WallPane::focusWall() { game_.isPlayable() ? board_->setFocus() : view_->setFocus(); }

void WallPane::showPage() {
    const int page = actions_.gallery->isChecked() ? 1 : game_.isPlayable() ? 2 : 0;
    if (page == pages_->currentIndex()) return;
    pages_->setCurrentIndex(page);
    banner_->raise();
    for (QAction* const action : {actions_.zoomIn, actions_.zoomOut, actions_.fit}) action->setEnabled(page == 0);
}

void WallPane::showGallery(bool isOn) {
    refresh();
    if (!isOn) return focusWall();
    WallGrid& grid = gallery_->grid();
    grid.setFocus();
    grid.doItemsLayout();
    const bool flows = slideshow_.isFollowingRun();
    flows ? grid.scrollToBottom() : grid.scrollTo(grid.currentIndex());
}

void WallPane::applyViewOptions() {
    view_->setAnimated(actions_.animate->isChecked());
    view_->setWallStyle({.colouring = Colouring(chosenIndex(*actions_.colouring)),
                         .ramp = Ramp(chosenIndex(*actions_.ramp)),
                         .labels = actions_.labels->isChecked(),
                         .guides = actions_.guides->isChecked()});
    board_->setLook(view_->wallStyle(), actions_.animate->isChecked());
}

const ScenePointer& WallPane::scene() const {
    return player_.frame().scene && !player_.isReplay() ? player_.frame().scene : document_.scene();
}

DrawablePointer WallPane::drawable() const {
    if (game_.scene()) return game_.scene();
    return constructor_.drawing() ? DrawablePointer(constructor_.drawing()) : scene();
}

GalleryEntry WallPane::entry() const {
    if (const auto level = game_.level(); game_.scene())
        return {{}, level ? tr("%1 puzzle").arg(sentence(levelNames.at(std::size_t(*level)))) : tr("Partial wall")};
    if (const ConstructedPointer& drawing = constructor_.drawing()) {
        const QString name = tr("Constructed %1").arg(toQt(drawing->wall().problem().variant.noun()));
        return constructor_.inMemory() ? slideshow_.entryFor(constructor_.inMemory(), name) : GalleryEntry{{}, name};
    }
    return slideshow_.entryFor(scene()->wall(), scene() == document_.scene() ? QString() : tr("Watched wall"));
}

PictureOptions WallPane::look() const {
    PictureOptions look{.style = view_->wallStyle(), .ring = actions_.ring->isChecked()};
    const Viewport& viewport = view_->viewportState();
    if (view_->isVisible() && !view_->showsRing() && !viewport.showsWholeWall() && !viewport.isFolded())
        look.excerpt = {viewport.visiblePart(), viewport.layout().unit, viewport.layout().rowHeight};
    return look;
}

void WallPane::refresh() {
    const bool isConstructed = constructor_.drawing() != nullptr;
    watchBar_->setVisible(player_.isOpen());
    showBar_->setVisible(!player_.isOpen() && !isBare_ && !isConstructed && !game_.scene());
    puzzleBar_->setVisible(game_.scene() && !actions_.gallery->isChecked());
    showPage();
    partsBar_->setVisible(!isBare_ && isConstructed);
    header_->setVisible(!isBare_);
    if (!document_.scene()) return;
    const GalleryEntry shown = entry();
    const DrawablePointer drawn = player_.frame().scene ? player_.frame().scene : drawable();
    view_->setEditable(!player_.isOpen());
    if (drawn != view_->wall()) view_->setWall(drawn, slideTime());
    view_->setKind(shown.kind);
    for (QAction* const action : {actions_.star, actions_.copyText}) action->setEnabled(shown.wall != nullptr);
    actions_.star->setChecked(shown.isStarred);
    actions_.fold->setEnabled(pages_->currentIndex() == 0 && drawn->order() <= largestOrder);
    const bool isEditable = drawn == document_.scene() && !player_.isOpen() && !document_.isRepairing();
    actions_.repair->setEnabled(isEditable && !drawn->clashes().empty());
    for (QAction* const action : {actions_.pinBrick, actions_.pinRow})
        action->setEnabled(isEditable && pages_->currentIndex() == 0);
    actions_.unpinAll->setEnabled(isEditable && hasPins(drawn->givens()));
    actions_.replay->setEnabled(drawable()->origin() && drawn->givens() == nullptr);
    header_->describe(shown, verdict());
}

QString WallPane::verdict() const {
    if (game_.scene()) return verdictOn(*game_.scene());
    if (!view_->scene()) return verdictOn(constructor_);
    const Moment::Phase phase = player_.frame().moment.phase;
    if (phase == Moment::Phase::Sweeping || phase == Moment::Phase::Balancing) return tr("Not yet a wall");
    QString verdict = verdictOn(*view_->scene());
    if (document_.isRepairing()) verdict += tr(" · repairing…");
    if (view_->scene()->hasMarks()) verdict += tr(" · moved bricks are <b style='color:#e87d10'>orange</b>");
    return verdict;
}

// Bricks come to rest well before the next wall is due.
int WallPane::slideTime() const {
    if (!view_->isVisible()) return 0;
    if (player_.frame().scene) {
        const Moment& moment = player_.frame().moment;
        const bool isQuick = player_.speed() > 5 && !player_.isPaused();
        if (isQuick || moment.phase == Moment::Phase::Sweeping || moment.phase == Moment::Phase::Balancing) return 0;
        return player_.isPaused() ? wallSlideTime / 2 : std::min(wallSlideTime, int(300 / player_.speed()));
    }
    if (document_.undoStack().count() > 0) return editSlideTime;
    if (!slideshow_.isFollowingRun() || slideshow_.pace() == 0) return wallSlideTime;
    return slideshow_.pace() < 0.2 ? 0 : std::min(wallSlideTime, int(600 * slideshow_.pace()));
}

}  // namespace bricklayer
