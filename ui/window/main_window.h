#pragma once

#include <QMainWindow>

#include "ui/files/opener.h"
#include "ui/files/saver.h"
#include "ui/panels/counts_panel.h"
#include "ui/panels/devices_panel.h"
#include "ui/panels/throughput_panel.h"
#include "ui/panels/walls_panel.h"
#include "ui/search/launcher.h"
#include "ui/window/panels.h"
#include "ui/window/play_commands.h"
#include "ui/window/presentation.h"
#include "ui/window/status_line.h"
#include "ui/window/wall_commands.h"

namespace bricklayer {

// Lays out the panels and connects them to the run and the document.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    void open(const std::vector<Path>& paths) { opener_.open(paths); }
    Document& document() { return document_; }
    RunController& runs() { return runs_; }
    Slideshow& slideshow() { return slideshow_; }
    Player& player() { return player_; }
    Game& game() { return game_; }
    Constructor& constructor() { return constructor_; }
    const SearchForm& form() const { return form_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addRunBar();
    void connectRuns();
    void connectEditing();
    void connectGallery();
    void connectFiles();
    void offerPins();
    void showFirstWall();
    void showFiles(const OpenedFiles& files);
    void onLaunched(const RunSettings& settings, const QString& change);

    Document document_;
    RunController runs_;
    Slideshow slideshow_;
    Player player_;
    Constructor constructor_;
    Game game_;
    QUndoGroup undoGroup_;
    Actions actions_;
    WallPane* pane_;
    SearchForm form_;
    WallsPanel* list_;
    ThroughputPanel* throughput_;
    DevicesPanel* devices_;
    CountsPanel* counts_;
    RecentFiles recent_;
    Opener opener_;
    Saver saver_;
    Launcher launcher_;
    Panels panels_;
    StatusLine status_;
    WallCommands wallCommands_;
    PlayCommands playCommands_;
    Presentation presentation_;
};

}  // namespace bricklayer
