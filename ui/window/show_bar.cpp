#include "ui/window/show_bar.h"

#include <QHBoxLayout>
#include <QSettings>
#include <QSlider>

#include "ui/widgets.h"

namespace bricklayer {
namespace {

// Seconds from one wall to the next, for each notch.
constexpr std::array<double, 11> paces{0, 10, 5, 3, 1.5, 1, 0.5, 0.25, 0.1, 1.0 / 30, 1.0 / 60};
constexpr int usualPace = 4;

}  // namespace

ShowBar::ShowBar(Slideshow& slideshow, const Actions& actions)
    : slideshow_(slideshow),
      pace_(new QSlider(Qt::Horizontal)),
      paceInWords_(new ElidedLabel("paceInWords", QPalette::PlaceholderText)) {
    pace_->setObjectName("pace");
    pace_->setAccessibleName(tr("Pace"));
    pace_->setToolTip(tr("How often a new wall is shown. The search runs at full speed whatever the pace"));
    pace_->setRange(0, paces.size() - 1);
    pace_->setPageStep(1);
    pace_->setValue(QSettings().value("view/pace", usualPace).toInt());
    pace_->setFixedWidth(110);
    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins(10, 2, 10, 4);
    row->setSpacing(2);
    row->addWidget(buttonFor(actions.previous));
    row->addWidget(buttonFor(actions.next));
    row->addWidget(buttonFor(actions.live));
    row->addSpacing(8);
    row->addWidget(pace_);
    row->addSpacing(6);
    row->addWidget(paceInWords_, 1);
    row->addWidget(buttonFor(actions.replay));
    row->addWidget(buttonFor(actions.gallery, Qt::ToolButtonTextBesideIcon));
    row->addWidget(buttonFor(actions.present));

    connect(actions.previous, &QAction::triggered, &slideshow, &Slideshow::previous);
    connect(actions.next, &QAction::triggered, &slideshow, &Slideshow::next);
    connect(actions.live, &QAction::triggered, &slideshow, &Slideshow::setLive);
    connect(pace_, &QSlider::valueChanged, this, [this](int notch) {
        QSettings().setValue("view/pace", notch);
        applyPace();
    });
    connect(&slideshow, &Slideshow::changed, this, [&slideshow, &actions] {
        actions.previous->setEnabled(slideshow.hasPrevious());
        actions.next->setEnabled(slideshow.hasNext());
        actions.live->setChecked(slideshow.isLive());
    });
    applyPace();
}

void ShowBar::applyPace() {
    const double seconds = paces.at(pace_->value());
    if (seconds == 0)
        paceInWords_->setText(tr("A wall on demand"));
    else if (seconds == paces.back())
        paceInWords_->setText(tr("A wall a frame"));
    else
        paceInWords_->setText(seconds >= 1 ? tr("A wall every %1 s").arg(seconds)
                                           : tr("%1 walls a second").arg(1 / seconds));
    slideshow_.setPace(seconds);
}

}  // namespace bricklayer
