#pragma once

#include <QMainWindow>

#include "ui/files/opener.h"
#include "ui/files/saver.h"
#include "ui/panels/devices_panel.h"
#include "ui/search/launcher.h"
#include "ui/window/panels.h"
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
    const SearchForm& form() const { return form_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addRunBar();
    void connectRuns();
    void connectEditing();
    void connectFiles();
    void showFirstWall();
    void showFiles(const OpenedFiles& files);
    void onLaunched(const RunSettings& settings);
    void dealPuzzle();
    void watch(bool isOn);
    void follow(const WallPointer& wall);
    void enableActions();
    void onRunTicked(const Run& run);

    Document document_;
    RunController runs_;
    Actions actions_;
    WallPane* pane_;
    SearchForm form_;
    WallsPanel* list_;
    DevicesPanel* devices_;
    RecentFiles recent_;
    Opener opener_;
    Saver saver_;
    Launcher launcher_;
    Panels panels_;
    StatusLine status_;
    bool listIsFromEarlierRun_ = false;
    WallPointer nextToFollow_;
};

}  // namespace bricklayer
