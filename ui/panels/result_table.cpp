#include "ui/panels/result_table.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QStyledItemDelegate>

#include "ui/widgets.h"

namespace bricklayer {
namespace {

class RoomyCells : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(28, 4);
    }
};

QStringList cellsOf(const QTreeWidgetItem& item) {
    QStringList cells;
    for (int column = 0; column < item.columnCount(); ++column) cells << item.text(column);
    return cells;
}

}  // namespace

ResultTable::ResultTable(const char* name, const QString& title, const QList<Column>& columns,
                         const QString& whileEmpty)
    : table_(new QTreeWidget), copy_(new QAction(tr("Copy Table"), this)) {
    table_->setObjectName(name);
    table_->setAccessibleName(title);
    table_->setRootIsDecorated(false);
    table_->setItemDelegate(new RoomyCells(this));
    table_->setFrameShape(QFrame::NoFrame);
    table_->setSelectionMode(QTreeWidget::ExtendedSelection);
    table_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->header()->setStretchLastSection(false);
    for (int index = 0; const Column& column : columns) {
        table_->headerItem()->setText(index, column.title);
        table_->headerItem()->setToolTip(index, column.help);
        table_->headerItem()->setData(index++, Qt::TextAlignmentRole,
                                      int((column.isNumber ? Qt::AlignRight : Qt::AlignHCenter) | Qt::AlignVCenter));
    }
    addWidget(placeholder(whileEmpty));
    addWidget(table_);
    copy_->setObjectName(QString(name) + "Copy");
    copy_->setToolTip(tr("Copy the selected rows, or all, for a spreadsheet"));
    copy_->setEnabled(false);
    table_->addAction(copy_);
    table_->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(copy_, &QAction::triggered, this, &ResultTable::copy);
}

void ResultTable::insert(int row, const QStringList& cells) {
    auto* const item = new QTreeWidgetItem(cells);
    for (int column = 0; column < cells.size(); ++column)
        item->setData(column, Qt::TextAlignmentRole, table_->headerItem()->data(column, Qt::TextAlignmentRole));
    table_->insertTopLevelItem(row, item);
    table_->scrollToItem(item);
    setCurrentWidget(table_);
    copy_->setEnabled(true);
}

QList<QStringList> ResultTable::rows() const {
    QList<QStringList> rows;
    for (int row = 0; row < table_->topLevelItemCount(); ++row) rows << cellsOf(*table_->topLevelItem(row));
    return rows;
}

void ResultTable::copy() const {
    QString text = cellsOf(*table_->headerItem()).join('\t') + '\n';
    const bool takesAll = !table_->selectionModel()->hasSelection();
    for (int row = 0; row < table_->topLevelItemCount(); ++row)
        if (takesAll || table_->topLevelItem(row)->isSelected())
            text += cellsOf(*table_->topLevelItem(row)).join('\t') + '\n';
    QGuiApplication::clipboard()->setText(text);
}

}  // namespace bricklayer
