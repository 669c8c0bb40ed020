#pragma once

#include "core/formats/wall_reader.h"
#include "ui/export/export_walls.h"
#include "ui/panels/walls_panel.h"
#include "ui/run_controller.h"
#include "ui/window/wall_pane.h"

namespace bricklayer {

struct FileToOpen {
    Path path;
    StatedHeight height;
};

// Opening, saving, exporting and copying. Long work runs in the background, behind a progress dialog.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(QWidget& window, Document& document, WallPane& pane, WallsPanel& list, RunController& runs,
                 const Actions& actions);

    void open(const std::vector<Path>& paths);

    // Asks first if there are edits. False means that the user wants to keep them.
    bool mayDiscardEdits();

    // Asks first if the run writes to a file.
    bool mayEndRun();

    // Asks about all that closing would lose. If the user waits for a file, the window closes once it is written.
    bool mayClose();

    // Empty if the user cancels.
    Path askForDataFile(const QString& title, bool manyWalls);

signals:
    void opened(const bricklayer::WallList& walls);

private:
    class Task;

    void read(const std::vector<FileToOpen>& files);
    bool save();
    void askToExport();
    void exportInBackground(WallList walls, const ExportRequest& request);
    void onWritingEnded(bool isWritten);
    void copyPicture();
    void copyText();
    void remember(const Path& path);
    void listRecentFiles();
    void showFailure(const Failure& failure);

    QWidget& window_;
    Document& document_;
    WallPane& pane_;
    WallsPanel& list_;
    RunController& runs_;
    const Actions& actions_;
    int filesBeingWritten_ = 0;
    bool closesWhenWritten_ = false;
};

}  // namespace bricklayer
