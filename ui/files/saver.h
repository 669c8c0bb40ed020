#pragma once

#include "ui/export/export_walls.h"
#include "ui/files/recent_files.h"
#include "ui/gallery/slideshow.h"
#include "ui/puzzle/game.h"
#include "ui/window/wall_pane.h"

namespace bricklayer {

// Saves and exports. Long work runs in the background, behind a progress dialog.
class Saver : public QObject {
    Q_OBJECT

public:
    Saver(QWidget& window, Document& document, WallPane& pane, Slideshow& slideshow, const Constructor& constructor,
          Game& game, RecentFiles& recent, const Actions& actions);

    // Asks first if there are edits. False means that the user wants to keep them.
    bool mayDiscardEdits();

    // Asks about edits, stars and unfinished files. If the user waits for a file, the window closes once it is written.
    bool mayClose();

private:
    bool save();
    bool mayDiscardStars();
    bool savePartialWall();
    void askToExport(bool prints);
    std::function<void(const ExportRequest&)> exporterOfWallOnShow();
    void exportInBackground(const WallList& walls, const ExportRequest& request);
    void exportConstructed(const ConstructedPointer& drawing, const ExportRequest& request);
    void writeInBackground(const ExportRequest& request, const WallList& walls, std::size_t steps,
                           const std::function<WrittenFiles(const ExportProgress&)>& write);
    void onWritingEnded(bool isWritten);
    void showFailure(const Failure& failure);

    QWidget& window_;
    Document& document_;
    WallPane& pane_;
    Slideshow& slideshow_;
    const Constructor& constructor_;
    Game& game_;
    RecentFiles& recent_;
    const Actions& actions_;
    int filesBeingWritten_ = 0;
    bool closesWhenWritten_ = false;
};

}  // namespace bricklayer
