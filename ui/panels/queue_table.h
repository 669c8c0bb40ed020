#pragma once

#include <QTreeWidget>
#include <deque>

#include "core/run/run.h"

namespace bricklayer {

// A line for each queue and worker of a run: its rate, its backlog and a plot of the last minute.
class QueueTable : public QTreeWidget {
    Q_OBJECT

public:
    enum Column { Name, Rate, Backlog, Plot };

    QueueTable();

    void showRun(const Run& run);
    void sample(const Run& run);

protected:
    void paintEvent(QPaintEvent* event) override;
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    struct Sample {
        double seconds;
        std::uint64_t done;
        double rate;
    };

    std::vector<std::deque<Sample>> histories_;
};

}  // namespace bricklayer
