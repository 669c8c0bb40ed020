#pragma once

#include <QWidget>

#include "core/find/strand_sample.h"

namespace bricklayer {

// A sample of a search's strands: a cell for each, coloured by its phase, in a block for each workgroup.
class StrandGrid : public QWidget {
    Q_OBJECT

public:
    StrandGrid();

    void showStrands(std::vector<StrandGroup> groups, bool areWorkgroups);
    void showAtRest();
    const std::vector<StrandGroup>& groups() const { return groups_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    void paintCells(QPainter& painter, const QRect& room);
    int paintLegend(QPainter& painter);
    QColor colourOf(SampledStrand::Phase phase) const;
    QString tipAt(QPoint point) const;

    std::vector<StrandGroup> groups_;
    bool areWorkgroups_ = false;
    bool isLive_ = false;
    std::array<bool, 6> hasSeen_{};                             // By phase.
    std::vector<std::tuple<QRect, int, SampledStrand>> cells_;  // As last painted, with the group's number.
    std::vector<std::pair<QRect, SampledStrand::Phase>> legend_;
};

}  // namespace bricklayer
