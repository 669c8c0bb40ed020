#pragma once

#include <QSortFilterProxyModel>
#include <QStandardItemModel>
#include <QWidget>

#include "core/compute/facts.h"

class QPushButton;
class QTreeView;

namespace bricklayer {

// Every platform, device and built kernel, as a tree that can be searched and copied.
class DevicesPanel : public QWidget {
    Q_OBJECT

public:
    DevicesPanel();

    // Reads the drivers in the background. The first call starts them.
    void refresh();
    void markInUse(const Device* device);

signals:
    void discovered();
    void troubled(const QString& message);

private:
    void rebuild();
    void addFacts(QStandardItem& parent, const std::vector<Fact>& facts);
    void expandUsefully();
    void copy() const;
    QString textBelow(const QModelIndex& parent, int indent, bool isChosen) const;
    void selfTest();

    std::vector<Fact> platforms_;
    std::vector<Fact> selfTest_;
    const Device* inUse_ = nullptr;
    bool isDiscovered_ = false;
    QStandardItemModel model_;
    QSortFilterProxyModel filter_;
    QTreeView* tree_;
    QPushButton* selfTestButton_;
};

}  // namespace bricklayer
