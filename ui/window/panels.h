#pragma once

#include <QDockWidget>
#include <QMainWindow>

namespace bricklayer {

enum class Panel { Search, Walls, Throughput, Devices, Runs, Counts };

// The docks around the wall. They start folded away and open when they have something to show, but one
// that the user has closed stays closed.
class Panels : public QObject {
    Q_OBJECT

public:
    // The widgets are in the order of `Panel`. Each gets an entry in the menu and a shortcut.
    Panels(QMainWindow& window, QMenu& menu, const QList<QWidget*>& widgets);

    QDockWidget& operator[](Panel panel) const { return *docks_[int(panel)]; }

    // Opens it, unless the user has closed it or it would leave the wall too little height.
    void offer(Panel panel);
    void bringForward(Panel panel);

    // Between these two, no panel opens by itself.
    void putAway();
    void bringBack();

    // While a search is watched, its controls take the place of the panels under the wall, unless there is room for
    // both.
    void setWatching(bool isWatching);

    void reset();
    void save() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void arrange();
    bool wouldCrowd(QDockWidget& dock, int leastHeight) const;

    QMainWindow& window_;
    QList<QDockWidget*> docks_;
    QList<Panel> offered_;
    QByteArray whilePutAway_;
    QList<Panel> offeredMeanwhile_;
    bool isWatching_ = false;
    QList<QDockWidget*> tuckedAway_;  // The one that was in front is last.
};

}  // namespace bricklayer
