#include "app/files/data_file.h"

#include <unistd.h>

#include <QFile>
#include <QTextStream>

namespace bricklayer {

void readWallFile(const QString& path, const WallReceiver& receiver, StatedHeight height) {
    constexpr qint64 piece = 1 << 16;
    const std::string name = path == "-" ? "standard input" : path.toStdString();
    QFile file(path);
    if (!(path == "-" ? file.open(STDIN_FILENO, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        throw badInput("cannot read {}: {}", name, file.errorString().toStdString());

    const bool isBinary = file.peek(4) == "NRRD";
    QTextStream text(&file);
    const auto nextPiece = [&] {
        const QByteArray bytes = isBinary ? file.read(piece) : text.read(piece).toUtf8();
        if (file.error() != QFile::NoError) throw badInput("{}", file.errorString().toStdString());
        return bytes.toStdString();
    };
    try {
        readWalls(nextPiece, receiver, height);
    } catch (const Failure& failure) {
        if (failure.kind() == Failure::Kind::Resource) throw;
        throw failure.reworded(name + ": " + failure.what());
    }
}

}  // namespace bricklayer
