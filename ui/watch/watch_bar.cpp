#include "ui/watch/watch_bar.h"

#include <QAccessible>
#include <QGridLayout>
#include <QSlider>
#include <cmath>

#include "core/words.h"
#include "ui/render/style.h"
#include "ui/text.h"
#include "ui/watch/caption.h"
#include "ui/widgets.h"

namespace bricklayer {
namespace {

// Five notches are ten times as fast, and the third is a move a second.
constexpr int notchOfOneMove = 2;
constexpr int lastNotch = 37;
double movesPerSecondAt(int notch) { return std::pow(10, (notch - notchOfOneMove) / 5.0); }

}  // namespace

WatchBar::WatchBar(Player& player, const Actions& actions)
    : player_(player),
      caption_(new ElidedLabel("caption")),
      speed_(new QSlider(Qt::Horizontal)),
      count_(new ElidedLabel("moveCount", QPalette::PlaceholderText)),
      plot_(new LinePlot("clashPlot")),
      notchForSmallWalls_(notchOfOneMove) {
    caption_->setFont(scaled(font(), 1.15));
    speed_->setObjectName("watchSpeed");
    speed_->setAccessibleName(tr("Speed of the search"));
    speed_->setToolTip(speed_->accessibleName());
    speed_->setRange(0, lastNotch);
    speed_->setValue(notchOfOneMove);
    speed_->setPageStep(5);
    speed_->setMaximumWidth(180);
    auto* const controls = new QHBoxLayout;
    controls->setSpacing(2);
    for (QAction* const action : {actions.pause, actions.step, actions.skip}) controls->addWidget(buttonFor(action));
    controls->itemAt(0)->widget()->setObjectName("pauseWatchButton");
    controls->addSpacing(8);
    controls->addWidget(speed_, 1);
    controls->addSpacing(8);
    controls->addWidget(buttonFor(actions.closeWatch, Qt::ToolButtonTextBesideIcon));
    controls->addStretch();
    auto* const grid = new QGridLayout(this);
    grid->setContentsMargins(16, 4, 10, 4);
    grid->setVerticalSpacing(2);
    grid->addWidget(caption_, 0, 0, 1, 2);
    grid->addLayout(controls, 1, 0, Qt::AlignBottom);
    grid->addWidget(count_, 2, 0, Qt::AlignTop);
    grid->addWidget(plot_, 1, 1, 2, 1);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 3);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    connect(speed_, &QSlider::valueChanged, this, &WatchBar::applySpeed);
    connect(speed_, &QSlider::actionTriggered, this, [this] {
        if (speed_->sliderPosition() <= notchOfOneMove + 10) notchForSmallWalls_ = speed_->sliderPosition();
    });
    connect(&player, &Player::speedSuggested, this, [this](double speed) {
        speed_->setValue(speed == 0 ? notchForSmallWalls_ : notchOfOneMove + int(std::lround(5 * std::log10(speed))));
    });
    connect(&player, &Player::changed, this, &WatchBar::onChanged);
    connect(&player, &Player::advanced, this, &WatchBar::onAdvanced);
    applySpeed();
}

void WatchBar::applySpeed() {
    player_.setSpeed(movesPerSecondAt(speed_->value()));
    onChanged();
}

void WatchBar::onChanged() {
    const Player::Frame& frame = player_.frame();
    setTextColour(*caption_, player_.hasEnded() ? std::optional(Palette::success) : std::nullopt);
    caption_->setText(frame.scene ? captionOf(frame.moment) : tr("Running the attempt once, to see where it ends…"));
    const auto all = player_.movesInAll();
    count_->setText(toQt(fmt::format("Move {}{} · {} a second", grouped(frame.moment.moves),
                                     all ? " of " + grouped(*all) : "", abbreviated(player_.speed()))));
    if (frame.scene) return;
    clashes_.clear();
    isBalancing_ = false;
    plot_->plot({});
}

void WatchBar::onAdvanced() {
    constexpr qsizetype mostPoints = 600;
    const auto& [moment, scene] = player_.frame();
    isBalancing_ = isBalancing_ || moment.phase == Moment::Phase::Balancing;
    if (clashes_.size() == mostPoints)
        for (qsizetype index = mostPoints - 2; index > 0; index -= 2) clashes_.remove(index);
    clashes_ << QPointF(double(moment.moves), double(isBalancing_ ? moment.missingLengths : scene->clashes().size()));
    plot_->plot({.across = {.title = tr("moves"), .most = std::max(20.0, double(moment.moves)), .isWhole = true},
                 .up = {.title = isBalancing_ ? tr("Missing lengths") : tr("Clashes"), .isWhole = true},
                 .curves = {clashes_}});
    if (!player_.hasEnded()) return;
    caption_->setText(captionOf(moment));
    QAccessibleEvent announcement(caption_, QAccessible::Alert);
    QAccessible::updateAccessibility(&announcement);
}

}  // namespace bricklayer
