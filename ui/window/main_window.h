#pragma once

#include <QMainWindow>

#include "ui/files/opener.h"
#include "ui/files/saver.h"
#include "ui/panels/devices_panel.h"
#include "ui/panels/search_panel.h"
#include "ui/window/status_line.h"

namespace bricklayer {

// Lays out the panels and connects them to the run and the document.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();

    void open(const std::vector<Path>& paths) { opener_.open(paths); }
    Document& document() { return document_; }
    RunController& runs() { return runs_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addDocks();
    void resetLayout();
    void connectRuns();
    void connectEditing();
    void connectFiles();
    void showFirstWall();
    void showFiles(const OpenedFiles& files);
    void start(const Path& outputPath);
    void resume(const Path& outputPath);
    void launch(const RunSettings& settings);
    bool mayEndRun();
    void dealPuzzle();
    void watch(bool isOn);
    void follow(const WallPointer& wall);
    void enableActions();
    void onRunTicked(const Run& run);
    void attempt(const std::function<void()>& action);

    Document document_;
    RunController runs_;
    Actions actions_;
    WallPane* pane_;
    SearchPanel* search_;
    WallsPanel* list_;
    DevicesPanel* devices_;
    RecentFiles recent_;
    Opener opener_;
    Saver saver_;
    QList<QDockWidget*> docks_;
    StatusLine status_;
    bool listIsFromEarlierRun_ = false;
    WallPointer nextToFollow_;
};

}  // namespace bricklayer
