#pragma once

#include <QWidget>

#include "core/files/descriptor.h"
#include "core/formats/wall_reader.h"
#include "core/output/wall_keeper.h"

namespace bricklayer {

struct FileToOpen {
    Path path;
    StatedHeight height;
    std::optional<std::string> pasted;  // In place of the file.
};

struct OpenedFiles {
    std::vector<Path> paths;  // None if the walls were pasted.
    KeptWalls walls;          // Up to the window's budget.
    std::uint64_t inFiles = 0;
    std::optional<PartialWall> partial;  // The first, if there are no whole walls.
    std::string note;
};

// Reads files or pasted text in the background, behind a progress dialog, and asks where ambiguous walls end.
class Opener : public QObject {
    Q_OBJECT

public:
    // A partial wall that does not show its bricks gets the usual ones, which may be null.
    Opener(QWidget& window, std::function<GivensPointer()> usualLengths)
        : window_(window), usualLengths_(std::move(usualLengths)) {}

    void open(const std::vector<Path>& paths);
    void paste(const QString& text) { read({{.path = "The clipboard", .pasted = text.toStdString()}}); }

signals:
    void opened(const bricklayer::OpenedFiles& files);
    void failed(const bricklayer::Failure& failure);

private:
    void read(const std::vector<FileToOpen>& files);

    QWidget& window_;
    std::function<GivensPointer()> usualLengths_;
};

}  // namespace bricklayer
