#pragma once

#include <QMainWindow>

#include "ui/panels/devices_panel.h"
#include "ui/panels/search_panel.h"
#include "ui/run_controller.h"
#include "ui/window/file_commands.h"

namespace bricklayer {

// Lays out the panels and connects them to the run and the document.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();

    void open(const std::vector<Path>& paths) { files_.open(paths); }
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
    void showFirstWall();
    void showWalls(const WallList& walls);
    void start(const Path& outputPath);
    void dealPuzzle();
    void watch(bool isOn);
    void follow(const WallPointer& wall);
    void enableActions();
    void onRunStateChanged();
    void onRunTicked(const Run& run);
    void onRunFinished(const Run& run);
    void onWrote(const WrittenFiles& written);
    void attempt(const std::function<void()>& action);

    Document document_;
    RunController runs_;
    Actions actions_;
    WallPane* pane_;
    SearchPanel* search_;
    WallsPanel* list_;
    DevicesPanel* devices_;
    FileCommands files_;
    QList<QDockWidget*> docks_;
    QLabel* status_;
    QLabel* pointed_;
    QLabel* rate_;
    bool listIsFromEarlierRun_ = false;
    WallPointer nextToFollow_;
};

}  // namespace bricklayer
