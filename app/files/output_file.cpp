#include "app/files/output_file.h"

#include <unistd.h>

#include <QFileInfo>
#include <QSaveFile>
#include <cerrno>

namespace bricklayer {

OutputFile::OutputFile(const QString& path) : path_(path == "-" ? "standard output" : path) {
    // With no buffer, every failure shows in the count that write() returns.
    constexpr auto mode = QIODevice::WriteOnly | QIODevice::Unbuffered;
    const QFileInfo target(path);
    if (path == "-" || path == "/dev/stdout") {
        auto output = std::make_unique<QFile>();
        output->open(STDOUT_FILENO, mode);
        file_ = std::move(output);
    } else {
        if (target.exists() && !target.isFile())
            file_ = std::make_unique<QFile>(path);
        else
            file_ = std::make_unique<QSaveFile>(path);
        file_->open(mode);
    }
    if (!file_->isOpen()) throw failure();
}

void OutputFile::write(std::string_view bytes) {
    // After a short write, the next one reports the cause.
    while (!bytes.empty()) {
        errno = 0;
        const qint64 written = file_->write(bytes.data(), qint64(bytes.size()));
        if (written <= 0) {
            hasFailed_ = true;
            if (errno == EPIPE) throw PipeClosed();
            throw failure();
        }
        bytes.remove_prefix(written);
    }
}

void OutputFile::commit() {
    auto* const replacement = qobject_cast<QSaveFile*>(file_.get());
    if (replacement != nullptr && (hasFailed_ || !replacement->commit())) throw failure();
}

Failure OutputFile::failure() const {
    return resourceFailure("cannot write {}: {}", path_.toStdString(), file_->errorString().toStdString());
}

}  // namespace bricklayer
