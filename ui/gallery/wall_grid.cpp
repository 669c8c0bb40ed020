#include "ui/gallery/wall_grid.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

#include "core/words.h"
#include "ui/text.h"
#include "ui/window/appearance.h"

namespace bricklayer {
namespace {

constexpr int cellPadding = 7;

}  // namespace

WallGrid::WallGrid(WallsModel& model, QItemSelectionModel& selection, QSize leastThumbnail)
    : walls_(model), leastThumbnail_(leastThumbnail) {
    setModel(&model);
    setSelectionModel(&selection);
    setSelectionMode(ExtendedSelection);
    setAutoScroll(false);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setMinimumWidth(leastThumbnail.width() + 2 * cellPadding + verticalScrollBar()->sizeHint().width());
    connect(&thumbnails_, &Thumbnails::ready, viewport(), qOverload<>(&QWidget::update));
    connect(this, &WallGrid::doubleClicked, this, &WallGrid::opened);
    connect(&model, &WallsModel::rowsRemoved, this, &WallGrid::updateGeometries);
    connect(&selection, &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& current) { setAccessibleDescription(current.data().toString()); });
}

void WallGrid::setWallStyle(const Style& style) {
    if (std::exchange(style_, style) != style) viewport()->update();
}

int WallGrid::columns() const { return std::max(1, viewport()->width() / (leastThumbnail_.width() + 2 * cellPadding)); }

QSize WallGrid::cellSize() const {
    return {std::max(viewport()->width() / columns(), 4 * cellPadding),
            leastThumbnail_.height() + fontMetrics().height() + 2 * cellPadding};
}

int WallGrid::verticalOffset() const { return verticalScrollBar()->value(); }

QRect WallGrid::visualRect(const QModelIndex& index) const {
    if (!index.isValid()) return {};
    const QSize cell = cellSize();
    return {QPoint(index.row() % columns() * cell.width(), index.row() / columns() * cell.height() - verticalOffset()),
            cell};
}

int WallGrid::rowAt(QPoint point) const {
    const QSize cell = cellSize();
    return std::max(0, point.y() + verticalOffset()) / cell.height() * columns() +
           std::clamp(point.x() / cell.width(), 0, columns() - 1);
}

QModelIndex WallGrid::indexAt(const QPoint& point) const { return walls_.index(rowAt(point)); }

void WallGrid::scrollTo(const QModelIndex& index, ScrollHint /*hint*/) {
    if (!index.isValid()) return;
    updateGeometries();
    const QRect cell = visualRect(index);
    verticalScrollBar()->setValue(verticalOffset() +
                                  std::min(cell.top(), std::max(0, cell.bottom() + 1 - viewport()->height())));
}

QModelIndex WallGrid::moveCursor(CursorAction action, Qt::KeyboardModifiers /*modifiers*/) {
    const int page = std::max(1, viewport()->height() / cellSize().height()) * columns();
    const int count = walls_.rowCount();
    // In the order of CursorAction.
    const std::array steps{-columns(), columns(), -1, 1, -count, count, -page, page, 1, -1};
    if (count == 0) return {};
    return walls_.index(currentIndex().isValid() ? std::clamp(currentIndex().row() + steps.at(action), 0, count - 1)
                                                 : 0);
}

// From one corner to the other in reading order, as in a text.
void WallGrid::setSelection(const QRect& area, QItemSelectionModel::SelectionFlags command) {
    const int one = rowAt(area.topLeft());
    const int other = rowAt(area.bottomRight());
    selectionModel()->select(
        {walls_.index(std::min(one, other)), walls_.index(std::min(std::max(one, other), walls_.rowCount() - 1))},
        command);
}

void WallGrid::updateGeometries() {
    const int lines = (walls_.rowCount() + columns() - 1) / columns();
    verticalScrollBar()->setRange(0, std::max(0, lines * cellSize().height() - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setSingleStep(cellSize().height() / 3);
    QAbstractItemView::updateGeometries();
}

// The base class would visit every row.
void WallGrid::dataChanged(const QModelIndex& /*first*/, const QModelIndex& /*last*/, const QList<int>& /*roles*/) {
    viewport()->update();
}

void WallGrid::rowsInserted(const QModelIndex& /*parent*/, int first, int /*last*/) {
    const bool wasAtEnd = verticalOffset() == verticalScrollBar()->maximum();
    updateGeometries();
    if (flows_ && wasAtEnd) verticalScrollBar()->setValue(verticalScrollBar()->maximum());
    if (visualRect(walls_.index(first)).top() < viewport()->height()) viewport()->update();
}

// What is in view stays in view.
void WallGrid::rowsAboutToBeRemoved(const QModelIndex& /*parent*/, int first, int last) {
    if (const int top = rowAt({0, 0}); first < top && verticalOffset() < verticalScrollBar()->maximum())
        verticalScrollBar()->setValue(verticalOffset() -
                                      (std::min(last + 1, top) - first) / columns() * cellSize().height());
    viewport()->update();
}

void WallGrid::mousePressEvent(QMouseEvent* event) {
    QAbstractItemView::mousePressEvent(event);
    if (indexAt(event->pos()).isValid()) emit picked();
}

void WallGrid::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) return emit opened();
    const QModelIndex before = currentIndex();
    QAbstractItemView::keyPressEvent(event);
    if (currentIndex() == before) return;
    scrollTo(currentIndex());
    emit picked();
}

void WallGrid::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    const int last = std::min(rowAt(event->rect().bottomRight()), walls_.rowCount() - 1);
    for (int row = rowAt(event->rect().topLeft()); row <= last; ++row) paintCell(painter, row);
    if (walls_.rowCount() > 0) return;
    painter.setPen(palette().placeholderText().color());
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, tr("No wall passes the filters."));
}

void WallGrid::paintCell(QPainter& painter, int row) {
    const GalleryEntry& entry = walls_.at(row);
    const QModelIndex index = walls_.index(row);
    const QRect cell = visualRect(index);
    if (const bool isSelected = selectionModel()->isSelected(index);
        isSelected || (hasFocus() && index == currentIndex())) {
        QColor tint = palette().color(QPalette::Active, QPalette::Highlight);
        painter.setPen(QPen(tint, hasFocus() && index == currentIndex() ? 2 : 1));
        tint.setAlpha(isSelected ? 45 : 0);
        painter.setBrush(tint);
        painter.drawRoundedRect(QRectF(cell).adjusted(2.5, 2.5, -2.5, -1.5), 5, 5);
    }
    const QRect picture(cell.topLeft() + QPoint(cellPadding, cellPadding),
                        QSize(cell.width() - 2 * cellPadding, leastThumbnail_.height()));
    painter.drawImage(picture.topLeft(), thumbnails_.of(entry, {style_, picture.size(), devicePixelRatioF()}));

    QRect caption(picture.bottomLeft() + QPoint(0, 3), QSize(picture.width(), fontMetrics().height()));
    if (entry.isStarred) {
        glyphIcon(Glyph::Star)
            .paint(&painter, {caption.topLeft(), QSize(1, 1) * caption.height()}, Qt::AlignCenter, QIcon::Normal,
                   QIcon::On);
        caption.setLeft(caption.left() + caption.height() + 2);
    }
    const QString title = fontMetrics().elidedText(entry.title(), Qt::ElideMiddle, caption.width());
    const QString order = toQt(orderInWords(entry.wall->order, entry.wall->givens.get()));
    painter.setPen(palette().text().color());
    painter.drawText(caption, Qt::AlignLeft, title);
    painter.setPen(palette().placeholderText().color());
    if (fontMetrics().horizontalAdvance(title + "  " + order) <= caption.width())
        painter.drawText(caption, Qt::AlignRight, order);
}

}  // namespace bricklayer
