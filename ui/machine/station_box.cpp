#include "ui/machine/station_box.h"

#include <fmt/format.h>

#include <QButtonGroup>
#include <QPainter>
#include <QVBoxLayout>

#include "core/words.h"
#include "ui/render/style.h"
#include "ui/text.h"
#include "ui/widgets.h"

namespace bricklayer {

MeterButton::MeterButton(bool mayTakeTwoLines) {
    setCheckable(true);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    setMinimumSize(sizeHint());
    setMaximumHeight(mayTakeTwoLines ? 2 * fontMetrics().height() + 12 : 2 * fontMetrics().height() - 2);
}

QSize MeterButton::sizeHint() const {
    return {fontMetrics().horizontalAdvance("Command queue 1") + 14, fontMetrics().height() + 3};
}

QString MeterButton::flowInWords() const {
    if (reading_.unused) return tr("unused");
    return toQt(abbreviated(reading_.rate < 0.01 ? 0 : reading_.rate)) + tr("/s");
}

void MeterButton::showReading(const MeterReading& reading, bool isLive) {
    reading_ = reading;
    isLive_ = isLive;
    QString state = reading.unused ? tr("No request of this job can reach it.")
                                   : toQt(fmt::format("{} {} a second{}.", abbreviated(reading.rate),
                                                      reading.kind->unit, isLive ? "" : " on average"));
    if (isLive && reading.capacity > 0 && !reading.unused)
        state += toQt(
            fmt::format(" {} of {} {}.", grouped(reading.backlog), grouped(reading.capacity), reading.kind->holding));
    setAccessibleDescription(state);
    setToolTip(QString("<p>%1.<p>%2").arg(reading.kind->help, state));
    update();
}

void MeterButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRgb base = palette().base().color().rgb();
    const QColor muted = palette().placeholderText().color();
    const QColor accent = isLive_ ? palette().color(QPalette::Active, QPalette::Highlight) : muted;
    painter.fillRect(rect(), QColor(blend(base, palette().text().color().rgb(), 0.06)));
    if (isLive_ && reading_.capacity > 0) {
        const double fill = std::min(1.0, double(reading_.backlog) / double(reading_.capacity));
        painter.fillRect(QRectF(0, 0, fill * width(), height()), QColor(blend(base, accent.rgb(), 0.35)));
    }
    if (isChecked() || hasFocus()) {
        painter.setPen(QPen(accent, 1, hasFocus() ? Qt::DashLine : Qt::SolidLine));
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }
    painter.setPen(isLive_ && !reading_.isIdle() ? palette().text().color() : muted);
    QRect inner = rect().adjusted(6, 0, -6, 0);
    if (height() >= 2 * fontMetrics().height() + 2) {
        painter.drawText(inner, Qt::AlignVCenter, text() + '\n' + flowInWords());
        return;
    }
    painter.drawText(inner, Qt::AlignVCenter | Qt::AlignRight, flowInWords());
    inner.setRight(inner.right() - fontMetrics().horizontalAdvance("000 M/s "));
    // The station's title says what kind of queue it is.
    const QString brief = sentence(text().section(' ', -2).toStdString());
    painter.drawText(inner, Qt::AlignVCenter,
                     fontMetrics().horizontalAdvance(text()) <= inner.width()
                         ? text()
                         : fontMetrics().elidedText(brief, Qt::ElideMiddle, inner.width()));
}

StationBox::StationBox(const StationReading& first, QButtonGroup& choice)
    : state_(new ElidedLabel("stationState", QPalette::PlaceholderText)), column_(new QVBoxLayout) {
    const StationTraits& traits = stations.at(std::size_t(first.station));
    setObjectName(traits.title);
    setAccessibleName(traits.title);
    setToolTip(QString("<p>") + traits.help);
    auto* const title = new ElidedLabel("stationTitle");
    title->setText(traits.title);
    title->setFont(scaled(font(), 1, QFont::DemiBold));
    title->setToolTip(toolTip());
    state_->setFont(scaled(font(), 0.9));
    state_->setToolTip(
        tr("<p>What flows here, and the share of the time for which this stage works. The busiest stage is the "
           "slowest: the others wait for it"));
    column_->setSpacing(2);
    for (const MeterReading& meter : first.meters) {
        auto* const button = new MeterButton(first.meters.size() <= 3);
        button->setObjectName(toQt(meter.name));
        button->setText(toQt(meter.name));
        choice.addButton(button);
        column_->addWidget(button);
    }
    auto* const lines = new QVBoxLayout(this);
    lines->setContentsMargins(6, 4, 6, 6);
    lines->setSpacing(1);
    lines->addWidget(title);
    lines->addWidget(state_);
    lines->addLayout(column_, 1000);
    lines->addStretch(1);
}

void StationBox::showReading(const StationReading& reading, bool isLive) {
    for (int place = 0; const MeterReading& meter : reading.meters) {
        auto* const button = findChild<MeterButton*>(toQt(meter.name));
        button->showReading(meter, isLive);
        if (column_->indexOf(button) != place) column_->insertItem(place, column_->takeAt(column_->indexOf(button)));
        ++place;
    }
    QStringList state;
    if (reading.station != Station::Output) state << reading.meters.front().kind->unit;
    if (reading.busy) state << tr("%1% busy").arg(qRound(100 * *reading.busy));
    state_->setText(state.join(" · "));
    const bool isMarked = reading.isSlowest && isLive;
    if (std::exchange(isMarked_, isMarked) == isMarked) return;
    setAccessibleDescription(isMarked ? tr("slowest") : QString());
    update();
}

QList<MeterButton*> StationBox::meters() const {
    QList<MeterButton*> buttons;
    for (int index = 0; index < column_->count(); ++index)
        buttons << static_cast<MeterButton*>(column_->itemAt(index)->widget());
    return buttons;
}

void StationBox::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor edge(isMarked_ ? Palette::mark
                                : blend(palette().base().color().rgb(), palette().text().color().rgb(), 0.2));
    painter.setPen(QPen(edge, 1));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    if (!isMarked_) return;
    painter.setFont(scaled(font(), 0.85));
    QRectF tag({}, painter.fontMetrics().size(0, accessibleDescription()) + QSize(8, 2));
    tag.moveTopRight(QPointF(width() - 0.5, 0.5));
    painter.setBrush(edge);
    painter.drawRoundedRect(tag, 4, 4);
    painter.setPen(QColor(Palette::labelOn(edge.rgb())));
    painter.drawText(tag, Qt::AlignCenter, accessibleDescription());
}

}  // namespace bricklayer
