#include "ui/files/saver.h"

#include <QMessageBox>
#include <QScopeGuard>

#include "core/words.h"
#include "ui/background.h"
#include "ui/export/constructed_file.h"
#include "ui/failure_text.h"
#include "ui/files/export_dialog.h"
#include "ui/files/file_dialogs.h"
#include "ui/files/file_task.h"
#include "ui/files/printing.h"
#include "ui/files/questions.h"
#include "ui/text.h"

namespace bricklayer {

Saver::Saver(QWidget& window, Document& document, WallPane& pane, Slideshow& slideshow, const Constructor& constructor,
             Game& game, RecentFiles& recent, const Actions& actions)
    : window_(window),
      document_(document),
      pane_(pane),
      slideshow_(slideshow),
      constructor_(constructor),
      game_(game),
      recent_(recent),
      actions_(actions) {
    connect(actions.save, &QAction::triggered, this, &Saver::save);
    connect(actions.exportWalls, &QAction::triggered, this, [this] { askToExport(false); });
    connect(actions.print, &QAction::triggered, this, [this] { askToExport(true); });
}

void Saver::showFailure(const Failure& failure) { pane_.banner().showError(failureText(failure)); }

bool Saver::mayDiscardEdits() {
    document_.interrupt();
    if (!document_.isModified() && !game_.isModified()) return true;
    const auto answer =
        QMessageBox::warning(&window_, tr("Unsaved edits"),
                             game_.isModified() ? tr("This puzzle is not finished. Save it first?")
                                                : tr("This wall has been edited. Save it first?"),
                             QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    if (answer == QMessageBox::Discard) (game_.isModified() ? game_.undoStack() : document_.undoStack()).setClean();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool Saver::mayDiscardStars() {
    const WallList stars = slideshow_.model().unsavedStars();
    if (stars.empty()) return true;
    const auto answer =
        QMessageBox::warning(&window_, tr("Starred walls"),
                             tr("%1 would be lost. Save first?").arg(toQt(counted(stars.size(), "starred wall"))),
                             QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    if (answer != QMessageBox::Save) return answer == QMessageBox::Discard;
    if (const Path path = askForDataFile(window_, tr("Save Starred Walls"), true); !path.empty()) {
        pane_.banner().attempt([&] {
            exportInBackground(stars, {path, formatOfPath(path.native())});
            closesWhenWritten_ = true;
        });
    }
    return false;
}

// Edits come first, since saving them can start a write.
bool Saver::mayClose() {
    closesWhenWritten_ = false;
    if (!mayDiscardEdits() || (filesBeingWritten_ == 0 && !mayDiscardStars())) return false;
    if (filesBeingWritten_ > 0) {
        const ClosingChoice choice = askToCloseWhileWriting(window_);
        closesWhenWritten_ = choice == ClosingChoice::WhenWritten && filesBeingWritten_ > 0;
        if (choice == ClosingChoice::Stay || closesWhenWritten_) return false;
    }
    return true;
}

// After a failure the window stays, to show it.
void Saver::onWritingEnded(bool isWritten) {
    closesWhenWritten_ = closesWhenWritten_ && isWritten;
    if (--filesBeingWritten_ == 0 && closesWhenWritten_) window_.close();
}

bool Saver::savePartialWall() {
    const PartialWall wall = game_.scene()->wall();
    const Path path = askForDataFile(window_, tr("Save Puzzle"), true, Format::Json);
    if (path.empty()) return false;
    try {
        const Format format = formatOfPath(path.native());
        exportPartialWalls(std::array{wall}, {path, format});
        if (traitsOf(format).isPicture) return false;
    } catch (...) {
        showFailure(currentFailure());
        return false;
    }
    recent_.remember(path);
    game_.undoStack().setClean();
    return true;
}

// An edited wall is small enough to write at once, and the caller needs to know that it is safe.
bool Saver::save() {
    if (game_.scene()) return savePartialWall();
    document_.interrupt();
    const WallList wall{document_.scene()->wall()};
    const auto exportOnShow = exporterOfWallOnShow();
    const Path path =
        askForDataFile(window_, tr("Save Wall"), false, wall.front()->givens ? Format::Json : Format::Txt);
    if (path.empty()) return false;
    try {
        const ExportRequest request{path, formatOfPath(path.native())};
        if (!document_.isModified() || traitsOf(request.format).isPicture) {
            document_.isModified() ? exportInBackground(wall, request) : exportOnShow(request);
            return false;
        }
        exportWalls(wall, request);
    } catch (...) {
        showFailure(currentFailure());
        return false;
    }
    recent_.remember(path);
    slideshow_.model().markSaved(wall);
    document_.undoStack().setClean();
    return true;
}

// It keeps to the wall that is on show now, whatever comes while a dialog is open.
std::function<void(const ExportRequest&)> Saver::exporterOfWallOnShow() {
    return [this, drawing = constructor_.drawing(), wall = pane_.entry().wall](const ExportRequest& request) {
        const bool needsDrawing = drawing && (!wall || traitsOf(request.format).isPicture);
        needsDrawing ? exportConstructed(drawing, request) : exportInBackground({wall}, request);
    };
}

void Saver::askToExport(bool prints) {
    auto* const dialog = new ExportDialog(
        &window_, {pane_.drawable(), slideshow_.selectedWalls(), slideshow_.model().walls(), pane_.look()}, prints);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, prints, exportOnShow = exporterOfWallOnShow()] {
        const ExportChoice choice = dialog->choice();
        const ExportRequest request = dialog->request();
        if (prints) return print(window_, pane_.banner(), choice, request.picture);
        if (!choice.isPartial())
            return choice.walls.empty() ? exportOnShow(request) : exportInBackground(choice.walls, request);
        writeInBackground(request, {}, 1, [=](const ExportProgress& /*progress*/) {
            return exportPartialWalls(choice.partialWalls(), request);
        });
    });
    dialog->open();
}

void Saver::exportInBackground(const WallList& walls, const ExportRequest& request) {
    writeInBackground(
        request, request.picture.excerpt ? WallList() : walls, walls.size(),
        [walls, request](const ExportProgress& progress) { return exportWalls(walls, request, progress); });
}

// A picture need not wait for the verdict, but the bricks themselves are written only once they are verified.
void Saver::exportConstructed(const ConstructedPointer& drawing, const ExportRequest& request) {
    constexpr std::size_t steps = 1000;
    const bool mustVerify =
        !traitsOf(request.format).isPicture && (drawing != constructor_.drawing() || !constructor_.isVerified());
    writeInBackground(request, {}, steps, [=](const ExportProgress& progress) {
        const auto onProgress = [&](double share) { return progress(std::size_t(share * steps)); };
        ConstructedFile file(*drawing, request);
        return (mustVerify ? file.verifyAndWrite({}, onProgress) : file.write(onProgress)).value_or(WrittenFiles());
    });
}

// The walls count as saved if it succeeds.
void Saver::writeInBackground(const ExportRequest& request, const WallList& walls, std::size_t steps,
                              const std::function<WrittenFiles(const ExportProgress&)>& write) {
    auto* const task = new FileTask(window_, tr("Exporting…"), steps);
    ++filesBeingWritten_;
    inBackground(
        task,
        [write, progress = task->progress] {
            return write([&](std::size_t done) {
                progress->done = done;
                return !progress->isCancelled;
            });
        },
        [this, task, request, walls](const WrittenFiles& written) {
            const bool isCancelled = !task->finish();
            const auto ending = qScopeGuard([&] { onWritingEnded(!isCancelled); });
            if (isCancelled && written.files.empty())
                return pane_.banner().showNews(tr("The export was cancelled, and nothing was written."));
            if (!isCancelled) slideshow_.model().markSaved(walls);
            rememberFolderOf(request.path);
            if (!traitsOf(request.format).isPicture) recent_.remember(request.path);
            const QString names = toQt(written.files.empty() ? request.path.string() : written.filesInWords());
            pane_.banner().showNews((isCancelled ? tr("Cancelled. Wrote %1") : tr("Wrote %1")).arg(names));
        },
        [this, task](const Failure& failure) {
            task->finish();
            showFailure(failure);
            onWritingEnded(false);
        });
}

}  // namespace bricklayer
