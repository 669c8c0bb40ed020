#include "ui/files/saver.h"

#include <QMessageBox>
#include <QScopeGuard>

#include "core/words.h"
#include "ui/background.h"
#include "ui/failure_text.h"
#include "ui/files/export_dialog.h"
#include "ui/files/file_dialogs.h"
#include "ui/files/file_task.h"
#include "ui/files/questions.h"
#include "ui/text.h"

namespace bricklayer {

Saver::Saver(QWidget& window, Document& document, WallPane& pane, Slideshow& slideshow, RecentFiles& recent,
             const Actions& actions)
    : window_(window), document_(document), pane_(pane), slideshow_(slideshow), recent_(recent), actions_(actions) {
    connect(actions.save, &QAction::triggered, this, &Saver::save);
    connect(actions.exportWalls, &QAction::triggered, this, &Saver::askToExport);
}

void Saver::showFailure(const Failure& failure) { pane_.banner().showError(failureText(failure)); }

bool Saver::mayDiscardEdits() {
    document_.interrupt();
    if (!document_.isModified()) return true;
    const auto answer =
        QMessageBox::warning(&window_, tr("Unsaved edits"), tr("This wall has been edited. Save it first?"),
                             QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    if (answer == QMessageBox::Discard) document_.undoStack().setClean();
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

// An edited wall is small enough to write at once, and the caller needs to know that it is safe.
bool Saver::save() {
    document_.interrupt();
    const WallList wall{(document_.isModified() ? document_.scene() : pane_.scene())->wall()};
    const Path path = askForDataFile(window_, tr("Save Wall"), false);
    if (path.empty()) return false;
    try {
        const ExportRequest request{path, formatOfPath(path.native())};
        if (!document_.isModified() || traitsOf(request.format).isPicture) {
            exportInBackground(wall, request);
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

void Saver::askToExport() {
    auto* const dialog =
        new ExportDialog(&window_, pane_.scene(), slideshow_.selectedWalls(), slideshow_.model().walls(),
                         pane_.view().wallStyle(), actions_.ring->isChecked());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { exportInBackground(dialog->walls(), dialog->request()); });
    dialog->open();
}

void Saver::exportInBackground(const WallList& walls, const ExportRequest& request) {
    auto* const task = new FileTask(window_, tr("Exporting…"), walls.size());
    ++filesBeingWritten_;
    inBackground(
        task,
        [walls, request, progress = task->progress] {
            return exportWalls(walls, request, [&](std::size_t done) {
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
