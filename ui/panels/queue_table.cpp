#include "ui/panels/queue_table.h"

#include <QHeaderView>
#include <QPainter>

#include "core/words.h"
#include "ui/text.h"

namespace bricklayer {
namespace {

constexpr double plottedSeconds = 60;
constexpr double secondsBetweenSamples = 0.24;

}  // namespace

QueueTable::QueueTable() {
    setObjectName("queueTable");
    setAccessibleName(tr("Queues and workers"));
    setHeaderLabels({tr("Queue or worker"), tr("Rate"), tr("Backlog"), tr("  Last minute")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSelectionMode(NoSelection);
    const int digit = fontMetrics().horizontalAdvance('0');
    setColumnWidth(Name, 17 * digit);
    setColumnWidth(Rate, 17 * digit);
    setColumnWidth(Backlog, 9 * digit);
    for (const Column column : {Rate, Backlog})
        headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
}

void QueueTable::showRun(const Run& run) {
    clear();
    histories_.assign(run.telemetry().meters.size(), {Sample{0, 0, 0}});
    for (const Meter& meter : run.telemetry().meters) {
        auto* const line = new QTreeWidgetItem(this, {toQt(meter.name), meter.unused ? tr("unused") : QString()});
        line->setDisabled(meter.unused);
        line->setSizeHint(Plot, {0, fontMetrics().height() + 4});
        for (const Column column : {Rate, Backlog}) line->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
}

void QueueTable::sample(const Run& run) {
    const double now = run.seconds();
    for (std::size_t index = 0; index < histories_.size(); ++index) {
        const Meter& meter = run.telemetry().meters[index];
        std::deque<Sample>& history = histories_[index];
        if (meter.unused || (now - history.back().seconds < secondsBetweenSamples && !run.isFinished())) continue;

        // Rates are over the last second, or back to the last change if results are rarer than that.
        const std::uint64_t done = meter.done;
        auto earlier = history.end() - 1;
        while (earlier != history.begin() && (now - earlier->seconds < 1 || done - earlier->done < 3)) --earlier;
        const double rate = double(done - earlier->done) / std::max(now - earlier->seconds, 1e-6);
        history.push_back({now, done, rate});
        while (history.front().seconds < now - plottedSeconds) history.pop_front();

        QTreeWidgetItem& line = *topLevelItem(int(index));
        line.setText(Rate, toQt(fmt::format("{} {}/s", abbreviated(rate), meter.unit)));
        line.setText(Backlog, toQt(abbreviated(double(meter.backlog))));
        update(indexFromItem(&line, Plot));
    }
}

void QueueTable::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    if (!histories_.empty()) return;
    QPainter painter(viewport());
    painter.setPen(palette().placeholderText().color());
    painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("Each queue and worker of a run gets a line here."));
}

void QueueTable::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QTreeWidget::drawRow(painter, option, index);
    const std::deque<Sample>& history = histories_[index.row()];
    const double peak = std::ranges::max(history, {}, &Sample::rate).rate;
    if (peak == 0) return;

    // A young run is stretched, so that there is something to see from its first seconds.
    const double span = std::clamp(history.back().seconds, 5.0, plottedSeconds);
    const QRectF area = QRectF(visualRect(index.siblingAtColumn(Plot))).adjusted(8, 2, -4, -2);
    const double start = std::max(0.0, history.back().seconds - span);
    QPolygonF curve;
    for (const Sample& sample : history)
        curve << QPointF(area.left() + area.width() * (sample.seconds - start) / span,
                         area.bottom() - area.height() * sample.rate / peak);

    QColor colour = palette().highlight().color();
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(colour, 1));
    painter->drawPolyline(curve);
    colour.setAlpha(60);
    painter->setPen(Qt::NoPen);
    painter->setBrush(colour);
    curve << QPointF(curve.back().x(), area.bottom()) << QPointF(curve.front().x(), area.bottom());
    painter->drawPolygon(curve);
    painter->restore();
}

}  // namespace bricklayer
