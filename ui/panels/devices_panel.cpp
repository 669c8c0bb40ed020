#include "ui/panels/devices_panel.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTreeView>
#include <QVBoxLayout>

#include "core/self_test/self_test.h"
#include "ui/background.h"
#include "ui/failure_text.h"
#include "ui/panels/device_card.h"
#include "ui/text.h"

namespace bricklayer {

DevicesPanel::DevicesPanel(RunController& runs)
    : runs_(runs), cards_(new QScrollArea), tree_(new QTreeView), selfTestButton_(new QPushButton(tr("Self-test"))) {
    filter_.setSourceModel(&model_);
    filter_.setFilterKeyColumn(-1);
    filter_.setFilterCaseSensitivity(Qt::CaseInsensitive);
    filter_.setRecursiveFilteringEnabled(true);
    filter_.setAutoAcceptChildRows(true);
    tree_->setObjectName("deviceTree");
    tree_->setAccessibleName(tr("Platforms and devices"));
    tree_->setModel(&filter_);
    tree_->setHeaderHidden(true);
    tree_->setEditTriggers(QTreeView::NoEditTriggers);
    tree_->setSelectionMode(QTreeView::ExtendedSelection);
    tree_->header()->setDefaultSectionSize(34 * fontMetrics().horizontalAdvance('0'));

    auto* const search = new QLineEdit;
    search->setObjectName("deviceSearch");
    search->setAccessibleName(tr("Search the devices"));
    search->setPlaceholderText(tr("Search"));
    search->setClearButtonEnabled(true);
    auto* const copyButton = new QPushButton(tr("Copy"));
    copyButton->setObjectName("copyDevices");
    copyButton->setToolTip(tr("Copy the selected lines, or all that are shown"));
    selfTestButton_->setObjectName("selfTest");

    cards_->setFrameShape(QFrame::NoFrame);
    cards_->setFocusPolicy(Qt::NoFocus);
    cards_->setWidgetResizable(true);
    cards_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    tree_->setMinimumHeight(3 * fontMetrics().height());
    search->setMaximumWidth(200);

    auto* const grid = new QGridLayout(this);
    grid->setContentsMargins(4, 4, 8, 4);
    grid->setSpacing(4);
    grid->addWidget(cards_, 0, 0, 1, 3);
    grid->addWidget(tree_, 1, 0, 3, 1);
    grid->addWidget(search, 1, 1, 1, 2);
    grid->addWidget(copyButton, 2, 1);
    grid->addWidget(selfTestButton_, 2, 2);
    grid->setColumnStretch(0, 1);
    grid->setRowStretch(3, 1);

    connect(&runs, &RunController::started, this, [this](const Run& run) {
        if (run.pipeline().device != nullptr) refresh();  // For its kernels.
    });
    connect(&runs, &RunController::ticked, this, &DevicesPanel::showUse);
    connect(&runs, &RunController::stateChanged, this, [this] {
        readings_ = {};
        showUse();
    });
    connect(search, &QLineEdit::textChanged, this, [this](const QString& text) {
        filter_.setFilterFixedString(text);
        expandUsefully();
    });
    connect(copyButton, &QPushButton::clicked, this, &DevicesPanel::copy);
    connect(selfTestButton_, &QPushButton::clicked, this, &DevicesPanel::selfTest);
    platforms_ = {{"Looking for devices…", ""}};
    rebuild();
}

void DevicesPanel::refresh() {
    inBackground(
        this, platformFacts,
        [this](std::vector<Fact> facts) {
            platforms_ = std::move(facts);
            if (platforms_.empty()) platforms_ = {{"No platform", noDeviceAdvice(platforms())}};
            rebuild();
            if (std::exchange(isDiscovered_, true)) return;
            addCards();
            emit discovered();
        },
        [this](const Failure& failure) { emit troubled(failureText(failure)); });
}

void DevicesPanel::addCards() {
    auto* const page = new QWidget;
    auto* const row = new QHBoxLayout(page);
    row->setContentsMargins({});
    for (const Platform& platform : platforms())
        for (const Device& device : platform.devices) row->addWidget(new DeviceCard(&device));
    row->addWidget(new DeviceCard(nullptr));
    row->addStretch();
    cards_->setWidget(page);
    cards_->setFixedHeight(page->sizeHint().height() +
                           (row->count() > 3 ? cards_->horizontalScrollBar()->sizeHint().height() : 0));
}

void DevicesPanel::showUse() {
    const Run* const run = runs_.isGoing() ? runs_.run() : nullptr;
    QString use;
    if (run != nullptr && run->isPaused()) {
        use = tr("paused");
    } else if (run != nullptr) {
        for (const StationReading& reading : readings_.take(run->telemetry(), run->seconds()))
            if (reading.station == Station::Device || reading.station == Station::Workers)
                use = tr("%1% busy").arg(qRound(100 * reading.busy.value_or(0)));
    }
    for (DeviceCard* const card : cards_->findChildren<DeviceCard*>()) {
        const bool isInUse = run != nullptr && run->pipeline().device == card->device();
        card->showUse(isInUse ? tr("In use for n = %1: %2").arg(run->settings().job.order).arg(use) : QString());
    }
}

void DevicesPanel::rebuild() {
    model_.removeRows(0, model_.rowCount());
    addFacts(*model_.invisibleRootItem(), selfTest_);
    addFacts(*model_.invisibleRootItem(), platforms_);
    expandUsefully();
}

void DevicesPanel::addFacts(QStandardItem& parent, const std::vector<Fact>& facts) {
    for (const Fact& fact : facts) {
        const QList<QStandardItem*> cells{new QStandardItem(toQt(fact.name)), new QStandardItem(toQt(fact.value))};
        cells[1]->setToolTip("<p>" + toQt(fact.value).toHtmlEscaped());
        addFacts(*cells[0], fact.children);
        parent.appendRow(cells);
    }
}

// A search opens all that it finds. Otherwise devices are open, and long lists are not.
void DevicesPanel::expandUsefully() {
    if (!filter_.filterRegularExpression().pattern().isEmpty()) return tree_->expandAll();
    tree_->expandToDepth(0);
    for (const QModelIndex& device :
         filter_.match(filter_.index(0, 0), Qt::DisplayRole, "Device", -1, Qt::MatchStartsWith | Qt::MatchRecursive))
        tree_->expand(device);
}

void DevicesPanel::copy() const {
    QGuiApplication::clipboard()->setText(textBelow({}, 0, !tree_->selectionModel()->hasSelection()));
}

QString DevicesPanel::textBelow(const QModelIndex& parent, int indent, bool isChosen) const {
    QString text;
    for (int row = 0; row < filter_.rowCount(parent); ++row) {
        const QModelIndex name = filter_.index(row, 0, parent);
        const bool isCopied = isChosen || tree_->selectionModel()->isSelected(name);
        const Fact fact{name.data().toString().toStdString(), name.siblingAtColumn(1).data().toString().toStdString()};
        if (isCopied) text += toQt(factsAsText({fact}, indent));
        text += textBelow(name, indent + (isCopied ? 2 : 0), isCopied);
    }
    return text;
}

void DevicesPanel::selfTest() {
    selfTestButton_->setEnabled(false);
    const auto show = [this](const SelfTestReport& report) {
        selfTestButton_->setEnabled(true);
        selfTest_ = {report.asFact()};
        refresh();
        tree_->scrollToTop();
    };
    inBackground(this, runSelfTest, show, [show](const Failure& failure) {
        show({false, {{"Error", failure.what()}}});
    });
}

}  // namespace bricklayer
