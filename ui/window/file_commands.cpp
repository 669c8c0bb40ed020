#include "ui/window/file_commands.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QMessageBox>
#include <QProgressDialog>
#include <QScopeGuard>
#include <QSettings>

#include "core/formats/wall_writer.h"
#include "core/run/input_file.h"
#include "core/words.h"
#include "ui/background.h"
#include "ui/panels/search_panel.h"
#include "ui/text.h"
#include "ui/window/export_dialog.h"
#include "ui/window/height_question.h"
#include "ui/window/questions.h"

namespace bricklayer {

struct TaskProgress {
    std::atomic<std::size_t> done = 0;
    std::atomic<bool> isCancelled = false;
};

namespace {

QString readableFilters() {
    QStringList patterns;
    for (const FormatTraits& traits : allFormats())
        for (const std::string_view ending : {traits.name, traits.otherEnding})
            if (traits.read != nullptr && !ending.empty()) patterns << "*." + toQt(ending);
    return FileCommands::tr("Walls (%1 *.partial);;All files (*)").arg(patterns.join(' '));
}

struct Opened {
    WallList walls;
    std::uint64_t inFiles = 0;
    std::string note;
};

Opened readUpToBudget(const std::vector<FileToOpen>& files, TaskProgress& progress) {
    Opened opened;
    std::uint64_t bytes = 0;
    const auto keep = [&](Wall& wall) {
        if (progress.isCancelled) throw badInput("cancelled");
        bytes += wall.view().bricks.size_bytes();
        if (opened.inFiles++ > 0 && (opened.inFiles > windowBudget.walls || bytes > windowBudget.bytes)) return;
        requireDrawable(wall.view());
        opened.walls.push_back(std::make_shared<Wall>(std::move(wall)));
    };
    for (const auto& [path, height] : files) {
        InputFile file(path);
        file.read({keep}, height);
        if (file.isCutOff()) opened.note = file.cutOffInWords();
        ++progress.done;
    }
    if (opened.walls.empty()) throw badInput("{} has no walls", files.back().path.string());
    return opened;
}

}  // namespace

// A dialog that appears if the work takes a while. It cancels the work when it goes.
class FileCommands::Task : public QProgressDialog {
public:
    Task(QWidget& window, const QString& label, std::size_t steps)
        : QProgressDialog(label, tr("Cancel"), 0, steps > 1 ? int(steps) : 0, &window) {
        setWindowTitle(label);
        setAutoReset(false);
        setMinimumDuration(400);
        setValue(0);
        connect(this, &QProgressDialog::canceled, this, [this] { progress->isCancelled = true; });
        startTimer(100);
    }
    ~Task() override { progress->isCancelled = true; }

    // Returns whether the work was still wanted.
    bool finish() {
        const bool isWanted = !wasCanceled();
        reset();
        deleteLater();
        return isWanted;
    }

    const std::shared_ptr<TaskProgress> progress = std::make_shared<TaskProgress>();

private:
    void timerEvent(QTimerEvent* /*event*/) override {
        if (!progress->isCancelled && maximum() > 0) setValue(int(progress->done));
    }
};

FileCommands::FileCommands(QWidget& window, Document& document, WallPane& pane, WallsPanel& list, RunController& runs,
                           const Actions& actions)
    : window_(window), document_(document), pane_(pane), list_(list), runs_(runs), actions_(actions) {
    connect(actions.open, &QAction::triggered, this, [this] {
        std::vector<Path> paths;
        for (const QString& name : QFileDialog::getOpenFileNames(&window_, tr("Open"), lastFolder(), readableFilters()))
            paths.push_back(toPath(name));
        open(paths);
    });
    connect(actions.save, &QAction::triggered, this, &FileCommands::save);
    connect(actions.exportWalls, &QAction::triggered, this, &FileCommands::askToExport);
    connect(actions.copyPicture, &QAction::triggered, this, &FileCommands::copyPicture);
    connect(actions.copyText, &QAction::triggered, this, &FileCommands::copyText);
    listRecentFiles();
}

void FileCommands::showFailure(const Failure& failure) { pane_.banner().showError(toQt(failure.what())); }

void FileCommands::open(const std::vector<Path>& paths) {
    std::vector<FileToOpen> files;
    files.reserve(paths.size());
    for (const Path& path : paths) files.push_back({path});
    if (!files.empty()) read(files);
}

void FileCommands::read(const std::vector<FileToOpen>& files) {
    auto* const task = new Task(window_, tr("Reading…"), 0);
    inBackground(
        task, [files, progress = task->progress] { return readUpToBudget(files, *progress); },
        [this, task, files](const Opened& result) {
            if (!task->finish() || !mayEndRun() || !mayDiscardEdits()) return;
            for (const FileToOpen& file : files) remember(file.path);
            pane_.banner().hide();
            if (!result.note.empty()) pane_.banner().showNews(toQt(result.note));
            emit opened(result.walls);
            list_.showCount(result.inFiles, result.inFiles > result.walls.size());
        },
        [this, task, files](const Failure& failure) {
            const std::size_t failed = task->progress->done;
            if (!task->finish()) return;
            if (failure.remedy() != Remedy::StateHeight) return showFailure(failure);
            if (const auto height = askForHeight(window_, toQt(failure.what()))) {
                std::vector<FileToOpen> again = files;
                again[failed].height = *height;
                read(again);
            }
        });
}

bool FileCommands::mayDiscardEdits() {
    document_.interrupt();
    if (!document_.isModified()) return true;
    const auto answer =
        QMessageBox::warning(&window_, tr("Unsaved edits"), tr("This wall has been edited. Save it first?"),
                             QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    if (answer == QMessageBox::Discard) document_.undoStack().setClean();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool FileCommands::mayEndRun() {
    const std::optional<RunSettings> run = runs_.runToFile();
    return !run || askToStopRun(window_, *run);
}

// Edits come first, since saving them can start a write.
bool FileCommands::mayClose() {
    closesWhenWritten_ = false;
    if (!mayDiscardEdits()) return false;
    if (filesBeingWritten_ > 0) {
        const ClosingChoice choice = askToCloseWhileWriting(window_);
        closesWhenWritten_ = choice == ClosingChoice::WhenWritten && filesBeingWritten_ > 0;
        if (choice == ClosingChoice::Stay || closesWhenWritten_) return false;
    }
    return mayEndRun();
}

// After a failure the window stays, to show it.
void FileCommands::onWritingEnded(bool isWritten) {
    closesWhenWritten_ = closesWhenWritten_ && isWritten;
    if (--filesBeingWritten_ == 0 && closesWhenWritten_) window_.close();
}

Path FileCommands::askForDataFile(const QString& title, bool manyWalls) {
    QStringList filters;
    for (const FormatTraits& traits : allFormats())
        if (manyWalls ? traits.streams() : traits.write != nullptr)
            filters << toQt(fmt::format("{} (*.{})", traits.title, traits.name));
    QFileDialog dialog(&window_, title, lastFolder(), filters.join(";;"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("txt");
    connect(&dialog, &QFileDialog::filterSelected,
            [&](const QString& filter) { dialog.setDefaultSuffix(filter.section('.', -1).chopped(1)); });
    return dialog.exec() == QDialog::Accepted ? toPath(dialog.selectedFiles().front()) : Path();
}

// An edited wall is small enough to write at once, and the caller needs to know that it is safe.
bool FileCommands::save() {
    document_.interrupt();
    const WallList wall{document_.scene()->wall()};
    const Path path = askForDataFile(tr("Save Wall"), false);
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
    remember(path);
    document_.undoStack().setClean();
    return true;
}

void FileCommands::askToExport() {
    auto* const dialog = new ExportDialog(&window_, document_.scene(), list_.selectedWalls(), list_.model().walls(),
                                          pane_.view().wallStyle(), actions_.ring->isChecked());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { exportInBackground(dialog->walls(), dialog->request()); });
    dialog->open();
}

void FileCommands::exportInBackground(WallList walls, const ExportRequest& request) {
    auto* const task = new Task(window_, tr("Exporting…"), walls.size());
    ++filesBeingWritten_;
    inBackground(
        task,
        [walls = std::move(walls), request, progress = task->progress] {
            return exportWalls(walls, request, [&](std::size_t done) {
                progress->done = done;
                return !progress->isCancelled;
            });
        },
        [this, task, request](const WrittenFiles& written) {
            const bool isCancelled = !task->finish();
            const auto ending = qScopeGuard([&] { onWritingEnded(!isCancelled); });
            if (isCancelled && written.files.empty())
                return pane_.banner().showNews(tr("The export was cancelled, and nothing was written."));
            rememberFolderOf(request.path);
            if (!traitsOf(request.format).isPicture) remember(request.path);
            const QString names = toQt(written.files.empty() ? request.path.string() : written.filesInWords());
            pane_.banner().showNews((isCancelled ? tr("Cancelled. Wrote %1") : tr("Wrote %1")).arg(names));
        },
        [this, task](const Failure& failure) {
            task->finish();
            showFailure(failure);
            onWritingEnded(false);
        });
}

void FileCommands::copyPicture() {
    PictureOptions options{.style = pane_.view().wallStyle(), .ring = actions_.ring->isChecked()};
    options.style.background = Style().background;
    inBackground(
        this, [scene = document_.scene(), options] { return Picture(*scene, options).image(); },
        [](const QImage& image) { QGuiApplication::clipboard()->setImage(image); },
        [this](const Failure& failure) { showFailure(failure); });
}

void FileCommands::copyText() {
    constexpr std::size_t mostBricksCopied = 2'100'000;
    const WallView wall = document_.scene()->view();
    if (wall.bricks.size() > mostBricksCopied)
        return showFailure(badInput("This wall is too large for the clipboard; save it to a file."));
    std::string text;
    WallWriter writer(Format::Txt, [&](std::string_view bytes) { text += bytes; });
    writer.write(wall);
    writer.finish();
    QGuiApplication::clipboard()->setText(toQt(text));
}

void FileCommands::remember(const Path& path) {
    constexpr int mostRecentFiles = 8;
    // The settings hold text, which a name that is not UTF-8 would not survive.
    const Path whole = absolute(path).lexically_normal();
    if (toPath(toQt(whole.native())) != whole) return;
    QStringList recent = QSettings().value("files/recent").toStringList();
    recent.prepend(toQt(whole.native()));
    recent.removeDuplicates();
    QSettings().setValue("files/recent", recent.mid(0, mostRecentFiles));
    rememberFolderOf(path);
    listRecentFiles();
}

void FileCommands::listRecentFiles() {
    actions_.recent->clear();
    for (const QString& path : QSettings().value("files/recent").toStringList())
        actions_.recent->addAction(QString(path).replace('&', "&&"), this, [this, path] { open({toPath(path)}); });
    actions_.recent->setEnabled(!actions_.recent->isEmpty());
}

}  // namespace bricklayer
