#pragma once

#include <QButtonGroup>

#include "ui/machine/station_box.h"

namespace bricklayer {

// The stages of a run from left to right. The band that leaves or enters a queue is as wide as its share of the flow.
class PipelineDiagram : public QWidget {
    Q_OBJECT

public:
    PipelineDiagram();

    void rebuild(const std::vector<StationReading>& first);
    void showReadings(const std::vector<StationReading>& readings, bool isLive);
    const MeterReading& chosen() const;

signals:
    void choiceChanged();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintBands(QPainter& painter, const StationBox& box, double edge, QPointF hub) const;

    QList<StationBox*> boxes_;
    QButtonGroup choice_;
    bool isLive_ = false;
};

}  // namespace bricklayer
