#include "ui/window/panels.h"

#include <QEvent>
#include <QMenu>
#include <QSettings>

namespace bricklayer {
namespace {

struct PanelTraits {
    const char* title;
    Qt::DockWidgetArea area;
};

constexpr std::array<PanelTraits, 6> panelTraits{{{"Search", Qt::LeftDockWidgetArea},
                                                  {"Walls", Qt::RightDockWidgetArea},
                                                  {"Throughput", Qt::BottomDockWidgetArea},
                                                  {"Devices", Qt::BottomDockWidgetArea},
                                                  {"Runs", Qt::BottomDockWidgetArea},
                                                  {"Counts", Qt::BottomDockWidgetArea}}};

// A layout that was saved with another number is passed over.
constexpr int layoutVersion = 1;

// The least heights of the window.
constexpr int roomForPanels = 620;
constexpr int roomForPanelsAndWatching = 860;

QString closedSetting(const QObject& dock) { return "closed/" + dock.objectName(); }

}  // namespace

Panels::Panels(QMainWindow& window, QMenu& menu, const QList<QWidget*>& widgets) : window_(window) {
    for (const auto& [title, area] : panelTraits) {
        auto* const dock = new QDockWidget(title, &window);
        dock->setObjectName(title);
        dock->setWidget(widgets[docks_.size()]);
        // A wall is short of height.
        if (area == Qt::BottomDockWidgetArea)
            dock->setFeatures(dock->features() | QDockWidget::DockWidgetVerticalTitleBar);
        dock->installEventFilter(this);
        docks_ << dock;

        QAction* const toggle = dock->toggleViewAction();
        toggle->setObjectName(QString("toggle") + title);
        toggle->setShortcut(QString("Ctrl+%1").arg(docks_.size()));
        menu.addAction(toggle);
        window.addAction(toggle);
        connect(toggle, &QAction::triggered, this, [dock](bool isOn) {
            QSettings().setValue(closedSetting(*dock), !isOn);
            if (isOn) dock->raise();
        });
    }
    arrange();
    window.restoreState(QSettings().value("window/docks").toByteArray(), layoutVersion);
    for (QDockWidget* const dock : docks_.mid(int(Panel::Walls))) dock->hide();
}

void Panels::arrange() {
    for (qsizetype index = 0; index < docks_.size(); ++index) {
        docks_[index]->setFloating(false);
        window_.addDockWidget(panelTraits.at(index).area, docks_[index]);
        if (index > int(Panel::Throughput)) window_.tabifyDockWidget(docks_[index - 1], docks_[index]);
    }
    for (QDockWidget* const dock : docks_) dock->hide();
}

bool Panels::wouldCrowd(QDockWidget& dock, int leastHeight) const {
    return window_.height() < leastHeight && !dock.isFloating() &&
           window_.dockWidgetArea(&dock) == Qt::BottomDockWidgetArea;
}

void Panels::setWatching(bool isWatching) {
    if (std::exchange(isWatching_, isWatching) == isWatching) return;
    for (QDockWidget* const dock : std::exchange(tuckedAway_, {})) {
        if (!whilePutAway_.isEmpty()) {
            offeredMeanwhile_ << Panel(docks_.indexOf(dock));
        } else {
            dock->show();
            dock->raise();
        }
    }
    for (QDockWidget* const dock : docks_)
        if (isWatching && dock->isVisible() && wouldCrowd(*dock, roomForPanelsAndWatching))
            tuckedAway_.insert(dock->visibleRegion().isEmpty() ? 0 : tuckedAway_.size(), dock);
    for (QDockWidget* const dock : tuckedAway_) dock->hide();
}

void Panels::offer(Panel panel) {
    if (!offered_.contains(panel)) offered_ << panel;
    if (!whilePutAway_.isEmpty())
        offeredMeanwhile_ << panel;
    else if (!QSettings().value(closedSetting((*this)[panel])).toBool() && !wouldCrowd((*this)[panel], roomForPanels))
        (*this)[panel].show();
}

void Panels::bringForward(Panel panel) {
    QSettings().remove(closedSetting((*this)[panel]));
    offer(panel);
    if (whilePutAway_.isEmpty()) (*this)[panel].show();
    (*this)[panel].raise();
}

void Panels::putAway() {
    whilePutAway_ = window_.saveState();
    for (QDockWidget* const dock : docks_) dock->hide();
}

void Panels::bringBack() {
    window_.restoreState(std::exchange(whilePutAway_, {}));
    for (const Panel panel : std::exchange(offeredMeanwhile_, {})) offer(panel);
}

void Panels::reset() {
    QSettings().remove("closed");
    arrange();
    for (const Panel panel : QList(offered_)) offer(panel);
    (*this)[Panel::Throughput].raise();
}

void Panels::save() const { QSettings().setValue("window/docks", window_.saveState(layoutVersion)); }

bool Panels::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Close && window_.isVisible()) QSettings().setValue(closedSetting(*watched), true);
    return false;
}

}  // namespace bricklayer
