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

    // Opens it, unless the user has closed it.
    void offer(Panel panel);
    void bringForward(Panel panel);

    // Between these two, no panel opens by itself.
    void putAway();
    void bringBack();

    void reset();
    void save() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void arrange();

    QMainWindow& window_;
    QList<QDockWidget*> docks_;
    QList<Panel> offered_;
    QByteArray whilePutAway_;
    QList<Panel> offeredMeanwhile_;
};

}  // namespace bricklayer
