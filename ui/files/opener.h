#pragma once

#include <QWidget>

#include "core/files/descriptor.h"
#include "core/formats/wall_reader.h"

namespace bricklayer {

struct FileToOpen {
    Path path;
    StatedHeight height;
};

struct OpenedFiles {
    std::vector<Path> paths;
    WallList walls;  // Up to the window's budget.
    std::uint64_t inFiles = 0;
    std::string note;
};

// Reads files in the background, behind a progress dialog, and asks where ambiguous walls end.
class Opener : public QObject {
    Q_OBJECT

public:
    explicit Opener(QWidget& window) : window_(window) {}

    void open(const std::vector<Path>& paths);

signals:
    void opened(const bricklayer::OpenedFiles& files);
    void failed(const bricklayer::Failure& failure);

private:
    void read(const std::vector<FileToOpen>& files);

    QWidget& window_;
};

}  // namespace bricklayer
