#include "ui/panels/walls_panel.h"

#include <fmt/format.h>

#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>
#include <QTableView>
#include <QVBoxLayout>

#include "core/words.h"
#include "ui/text.h"
#include "ui/window_budget.h"

namespace bricklayer {

// A table, because a list view lays out all of its rows again whenever some are added.
WallsPanel::WallsPanel() : list_(new QTableView), count_(new QLabel), follow_(new QCheckBox(tr("Follow newest"))) {
    list_->setObjectName("wallList");
    list_->setAccessibleName(tr("Walls found"));
    list_->setModel(&model_);
    list_->setIconSize(WallsModel::thumbnailSize);
    list_->setShowGrid(false);
    list_->setTabKeyNavigation(false);
    list_->setSelectionBehavior(QTableView::SelectRows);
    list_->horizontalHeader()->hide();
    list_->horizontalHeader()->setStretchLastSection(true);
    list_->verticalHeader()->hide();
    list_->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    list_->verticalHeader()->setDefaultSectionSize(WallsModel::thumbnailSize.height() + 10);
    count_->setObjectName("wallCount");
    count_->setWordWrap(true);
    count_->setToolTip(
        tr("The window keeps the first %1 walls of a run, up to %2, and counts the rest. Start to File saves them all.")
            .arg(toQt(grouped(windowBudget.walls)), toQt(bytesInWords(windowBudget.bytes))));
    follow_->setObjectName("follow");
    follow_->setChecked(true);

    auto* const footer = new QHBoxLayout;
    footer->addWidget(count_, 1);
    footer->addWidget(follow_);
    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins(8, 4, 8, 4);
    column->addWidget(list_);
    column->addLayout(footer);

    // Queued, so that a question about unsaved edits does not open in the middle of a click.
    connect(
        list_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
        [this](const QModelIndex& current) {
            if (!current.isValid() || current.row() >= model_.rowCount()) return;
            setFollowing(false);
            emit wallPicked(model_.walls()[current.row()]);
        },
        Qt::QueuedConnection);
}

WallList WallsPanel::selectedWalls() const {
    WallList walls;
    for (const QItemSelectionRange& range : list_->selectionModel()->selection())
        walls.insert(walls.end(), model_.walls().begin() + range.top(), model_.walls().begin() + range.bottom() + 1);
    return walls;
}

void WallsPanel::showCount(std::uint64_t found, bool isFull) {
    count_->setText(
        toQt(isFull ? fmt::format("List full: first {} of {}", grouped(model_.rowCount()), abbreviated(double(found)))
                    : counted(model_.rowCount(), "wall")));
}

void WallsPanel::append(const WallList& walls) {
    model_.append(walls);
    showCount(model_.rowCount(), false);
    if (isFollowing()) list_->scrollToBottom();
}

bool WallsPanel::isFollowing() const { return follow_->isChecked(); }

void WallsPanel::setFollowing(bool following) { follow_->setChecked(following); }

}  // namespace bricklayer
