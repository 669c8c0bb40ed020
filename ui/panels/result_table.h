#pragma once

#include <QStackedWidget>
#include <QTreeWidget>

namespace bricklayer {

// A table of results that can be copied for a spreadsheet. Until it has a row, a line of text stands for it.
class ResultTable : public QStackedWidget {
    Q_OBJECT

public:
    struct Column {
        QString title;
        QString help;
        bool isNumber = false;
    };

    ResultTable(const char* name, const QString& title, const QList<Column>& columns, const QString& whileEmpty);

    void insert(int row, const QStringList& cells);
    void remove(int row) { delete table_->takeTopLevelItem(row); }
    QList<QStringList> rows() const;

    // The selected rows or all, under the titles, with tabs between the cells.
    QAction* copyAction() const { return copy_; }
    QSize sizeHint() const override { return {600, 9 * fontMetrics().height()}; }

private:
    void copy() const;

    QTreeWidget* table_;
    QAction* copy_;
};

}  // namespace bricklayer
