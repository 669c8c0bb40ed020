#pragma once

#include <QSortFilterProxyModel>
#include <QStandardItemModel>
#include <QWidget>

#include "core/compute/facts.h"
#include "ui/machine/readings.h"
#include "ui/run_controller.h"

class QPushButton;
class QScrollArea;
class QTreeView;

namespace bricklayer {

// A card for each device, above every platform, device and built kernel in a tree that can be searched
// and copied.
class DevicesPanel : public QWidget {
    Q_OBJECT

public:
    explicit DevicesPanel(RunController& runs);

    // Reads the drivers in the background. The first call starts them.
    void refresh();
    QSize sizeHint() const override { return {600, 9 * fontMetrics().height()}; }

signals:
    void discovered();
    void troubled(const QString& message);

private:
    void addCards();
    void showUse();
    void rebuild();
    void addFacts(QStandardItem& parent, const std::vector<Fact>& facts);
    void expandUsefully();
    void copy() const;
    QString textBelow(const QModelIndex& parent, int indent, bool isChosen) const;
    void selfTest();

    std::vector<Fact> platforms_;
    std::vector<Fact> selfTest_;
    RunController& runs_;
    Readings readings_;
    QScrollArea* cards_;
    bool isDiscovered_ = false;
    QStandardItemModel model_;
    QSortFilterProxyModel filter_;
    QTreeView* tree_;
    QPushButton* selfTestButton_;
};

}  // namespace bricklayer
