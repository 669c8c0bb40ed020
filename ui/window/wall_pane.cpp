#include "ui/window/wall_pane.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QSlider>
#include <QToolButton>
#include <cmath>

#include "core/words.h"
#include "ui/failure_text.h"
#include "ui/text.h"
#include "ui/view/minimap.h"
#include "ui/widgets.h"
#include "ui/window/appearance.h"

namespace bricklayer {
namespace {

constexpr double zoomStep = 1.6;

// 0 waits for Step. Each five notches are ten times as fast.
double movesPerSecondAt(int notch) { return notch == 0 ? 0 : std::pow(10, (notch - 1) / 5.0); }

std::string verdictOn(const Scene& scene) {
    const std::string shape = fmt::format("{}, {} wide", counted(scene.height(), "row"), grouped(scene.width()));
    const std::string free = scene.freePositions() == 0 ? "" : ", " + grouped(scene.freePositions()) + " free";
    if (const std::size_t clashes = scene.clashes().size(); clashes > 0)
        return fmt::format("<b style='color:#e8384f'>{} {}</b>{} · {}", grouped(clashes),
                           clashes == 1 ? "clash" : "clashes", free, shape);
    const bool isGreatest = scene.height() == greatestHeight(scene.order(), variantOf(scene.isCorral()));
    return fmt::format("<b style='color:#1b9a73'>No joints line up</b> · {}{}{}", shape, free,
                       isGreatest ? " · greatest height" : "");
}

}  // namespace

WallPane::WallPane(Document& document, const Actions& actions)
    : document_(document),
      actions_(actions),
      view_(new WallWidget),
      banner_(new Banner(view_)),
      title_(new QLabel),
      verdict_(new QLabel),
      speed_(new QSlider(Qt::Horizontal)),
      watchStatus_(new QLabel),
      watchBar_(makeWatchBar()) {
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(makeHeader());
    column->addWidget(watchBar_);
    column->addWidget(view_, 1);
    column->addWidget(new Minimap(*view_));

    connect(&document, &Document::changed, this, &WallPane::onDocumentChanged);
    connect(&document, &Document::failed, this,
            [this](const Failure& failure) { banner_->showError(failureText(failure)); });
    connect(view_, &WallWidget::moveRequested, &document, &Document::moveBrick);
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
    applyWatchSpeed();
}

QLayout* WallPane::makeHeader() {
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.45);
    large.setWeight(QFont::DemiBold);
    title_->setObjectName("wallTitle");
    title_->setFont(large);
    verdict_->setObjectName("verdict");
    for (QLabel* const label : {title_, verdict_}) label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* const top = new QHBoxLayout;
    top->setSpacing(2);
    top->addWidget(title_, 1);
    for (QAction* const action : {actions_.newPuzzle, actions_.watch, actions_.repair, actions_.exportWalls})
        top->addWidget(buttonFor(action));
    top->addSpacing(12);
    for (QAction* const action : {actions_.zoomOut, actions_.zoomIn, actions_.fit, actions_.fold})
        top->addWidget(buttonFor(action));
    auto* const header = new QVBoxLayout;
    header->setContentsMargins(22, 10, 10, 2);
    header->addLayout(top);
    header->addWidget(verdict_);
    return header;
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
    if (scene != view_->scene())
        view_->setScene(scene, document_.undoStack().count() > 0 ? editSlideTime : wallSlideTime);

    title_->setText(
        sentence(fmt::format("{} of order {}", variantOf(scene->isCorral()).noun(), grouped(scene->order()))));
    const auto& origin = scene->wall()->origin;
    title_->setToolTip(origin ? "<p>" + toQt(recipe(scene->order(), scene->height(), *origin)).toHtmlEscaped()
                              : QString());
    QString verdict = toQt(verdictOn(*scene));
    if (document_.isRepairing()) verdict += tr(" · repairing…");
    if (scene->hasMarks()) verdict += tr(" · moved bricks are <b style='color:#e87d10'>orange</b>");
    verdict_->setText(verdict);
}

}  // namespace bricklayer
