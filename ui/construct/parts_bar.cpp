#include "ui/construct/parts_bar.h"

#include <QHBoxLayout>
#include <QProgressBar>

#include "ui/render/style.h"
#include "ui/text.h"
#include "ui/widgets.h"

namespace bricklayer {

PartsBar::PartsBar(const Constructor& constructor, const Actions& actions)
    : constructor_(constructor),
      actions_(actions),
      showParts_(new QAction(tr("Show Parts"), this)),
      key_(new QLabel),
      progress_(new QProgressBar) {
    showParts_->setObjectName("showParts");
    showParts_->setCheckable(true);
    showParts_->setToolTip(tr("Colour each brick by the part of the construction that laid it"));
    key_->setObjectName("partsKey");
    key_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    key_->setToolTip(tr("The manual's page on the construction explains each part"));
    progress_->setAccessibleName(tr("Verified so far"));
    progress_->setRange(0, 1000);
    progress_->setTextVisible(false);
    progress_->setFixedSize(110, 10);
    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins(10, 2, 10, 4);
    row->addWidget(buttonFor(showParts_));
    row->addWidget(key_, 1);
    row->addWidget(progress_);
    row->addWidget(buttonFor(actions.gallery, Qt::ToolButtonTextBesideIcon));
    row->addWidget(buttonFor(actions.present));

    connect(showParts_, &QAction::triggered, this, [&actions](bool isOn) {
        actions.colouring->actions()[int(isOn ? Colouring::Part : Style().colouring)]->trigger();
    });
    for (QActionGroup* const group : {actions.colouring, actions.ramp})
        connect(group, &QActionGroup::triggered, this, &PartsBar::refresh);
    connect(&constructor, &Constructor::changed, this, &PartsBar::refresh);
}

void PartsBar::refresh() {
    const ConstructedPointer& drawing = constructor_.drawing();
    if (!drawing) return;
    showParts_->setEnabled(drawing->wall().isByFormula());
    showParts_->setChecked(showParts_->isEnabled() && Colouring(chosenIndex(*actions_.colouring)) == Colouring::Part);
    const Palette colours({.ramp = Ramp(chosenIndex(*actions_.ramp))}, drawing->order());
    QStringList entries;
    for (std::size_t part = 1; part < partNames.size() && showParts_->isChecked(); ++part)
        entries << QString("<span style='color:%1'>■</span> %2")
                       .arg(QColor(colours.part(Part(part))).name(), toQt(partNames.at(part)));
    key_->setText(showParts_->isEnabled() ? entries.join(" &nbsp; ") : sentence(drawing->wall().methodInWords()));
    progress_->setVisible(constructor_.isWorking());
    progress_->setValue(int(constructor_.shareVerified() * progress_->maximum()));
}

}  // namespace bricklayer
