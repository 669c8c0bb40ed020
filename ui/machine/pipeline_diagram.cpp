#include "ui/machine/pipeline_diagram.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QPainterPath>

#include "ui/render/style.h"

namespace bricklayer {
namespace {

constexpr int gapBetweenStations = 36;

}  // namespace

PipelineDiagram::PipelineDiagram() {
    setObjectName("pipeline");
    setAccessibleName(tr("Pipeline"));
    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(gapBetweenStations);
    connect(&choice_, &QButtonGroup::buttonClicked, this, &PipelineDiagram::choiceChanged);
}

void PipelineDiagram::rebuild(const std::vector<StationReading>& first) {
    qDeleteAll(std::exchange(boxes_, {}));
    for (const StationReading& reading : first) {
        layout()->addWidget(boxes_.emplace_back(new StationBox(reading, choice_)));
        boxes_.back()->show();
    }
    auto* const newWalls = findChild<MeterButton*>(meters::newWalls.name);
    (newWalls != nullptr ? newWalls : boxes_.front()->meters().front())->setChecked(true);
    showReadings(first, true);
}

void PipelineDiagram::showReadings(const std::vector<StationReading>& readings, bool isLive) {
    isLive_ = isLive;
    for (qsizetype index = 0; index < boxes_.size(); ++index) {
        boxes_[index]->showReading(readings[index], isLive);
        if (index > 0) update(boxes_[index]->x() - gapBetweenStations, 0, gapBetweenStations, height());
    }
}

const MeterReading& PipelineDiagram::chosen() const {
    return static_cast<const MeterButton*>(choice_.checkedButton())->reading();
}

void PipelineDiagram::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (qsizetype index = 1; index < boxes_.size(); ++index) {
        const StationBox& from = *boxes_[index - 1];
        const StationBox& to = *boxes_[index];
        const QList<MeterButton*> fewer = std::min(
            from.meters(), to.meters(), [](const auto& one, const auto& other) { return one.size() < other.size(); });
        const QPointF hub(to.x() - gapBetweenStations / 2.0,
                          (fewer.front()->y() + fewer.back()->geometry().bottom()) / 2.0);
        paintBands(painter, from, to.x() - gapBetweenStations, hub);
        paintBands(painter, to, to.x(), hub);
        painter.setPen(Qt::NoPen);
        painter.setBrush(isLive_ ? palette().color(QPalette::Active, QPalette::Highlight)
                                 : palette().placeholderText().color());
        painter.drawPolygon(QPolygonF({hub + QPointF(-3, -5), hub + QPointF(5, 0), hub + QPointF(-3, 5)}));
    }
}

void PipelineDiagram::paintBands(QPainter& painter, const StationBox& box, double edge, QPointF hub) const {
    constexpr double fullWidth = 14;
    double flow = 0;
    for (const MeterButton* const meter : box.meters()) flow += meter->reading().rate;
    const QColor colour = isLive_ ? palette().color(QPalette::Active, QPalette::Highlight) : palette().text().color();
    double top = hub.y() - fullWidth / 2;
    for (const MeterButton* const meter : box.meters()) {
        if (meter->reading().rate == 0) continue;
        const double width = fullWidth * meter->reading().rate / flow;
        const double end = QRectF(meter->geometry()).center().y() - width / 2;
        const double middle = (edge + hub.x()) / 2;
        QPainterPath band({hub.x(), top});
        band.cubicTo(middle, top, middle, end, edge, end);
        band.lineTo(edge, end + width);
        band.cubicTo(middle, end + width, middle, top + width, hub.x(), top + width);
        painter.fillPath(band, QColor(blend(palette().base().color().rgb(), colour.rgb(), isLive_ ? 0.4 : 0.15)));
        top += width;
    }
}

}  // namespace bricklayer
