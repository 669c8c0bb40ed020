#pragma once

#include <QAbstractItemView>

#include "ui/gallery/thumbnails.h"
#include "ui/gallery/walls_model.h"

namespace bricklayer {

// Thumbnails in as many columns as fit. Qt's list view lays out all of its items whenever some are added; here
// a cell's place follows from its row, so a hundred thousand cost no more than ten.
class WallGrid : public QAbstractItemView {
    Q_OBJECT

public:
    WallGrid(WallsModel& model, QItemSelectionModel& selection, QSize leastThumbnail);

    void setWallStyle(const Style& style);

    // While it is scrolled to its end, it stays there as walls come.
    void setFlowing(bool flows) { flows_ = flows; }

    QRect visualRect(const QModelIndex& index) const override;
    void scrollTo(const QModelIndex& index, ScrollHint hint = EnsureVisible) override;
    QModelIndex indexAt(const QPoint& point) const override;

signals:
    void picked();  // The user has made another wall the current one.
    void opened();  // With a double click or Return.

protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    int horizontalOffset() const override { return 0; }
    int verticalOffset() const override;
    bool isIndexHidden(const QModelIndex& /*index*/) const override { return false; }
    void setSelection(const QRect& area, QItemSelectionModel::SelectionFlags command) override;
    QRegion visualRegionForSelection(const QItemSelection& /*selection*/) const override { return viewport()->rect(); }
    void updateGeometries() override;
    void dataChanged(const QModelIndex& first, const QModelIndex& last, const QList<int>& roles) override;
    void rowsInserted(const QModelIndex& parent, int first, int last) override;
    void rowsAboutToBeRemoved(const QModelIndex& parent, int first, int last) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyboardSearch(const QString& /*search*/) override {}

private:
    int columns() const;
    QSize cellSize() const;
    int rowAt(QPoint point) const;
    void paintCell(QPainter& painter, int row);

    WallsModel& walls_;
    QSize leastThumbnail_;
    Style style_;
    Thumbnails thumbnails_;
    bool flows_ = false;
};

}  // namespace bricklayer
