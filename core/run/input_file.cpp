#include "core/run/input_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <QFile>
#include <QTextStream>

#include "core/files/output_file.h"
#include "core/formats/writers.h"

namespace bricklayer {
namespace {

constexpr qint64 inputPiece = 1 << 16;

// Qt's reader decodes UTF-16, which a byte order mark announces.
ByteSource decodedBytes(QFile& file) {
    return [&file, text = std::make_shared<QTextStream>(&file), isBinary = file.peek(4) == "NRRD"] {
        const QByteArray bytes = isBinary ? file.read(inputPiece) : text->read(inputPiece).toUtf8();
        if (file.error() != QFile::NoError) throw badInput("{}", file.errorString().toStdString());
        return bytes.toStdString();
    };
}

ByteSource wholeBytes(QFile& file, WholePart whole) {
    return [&file, whole]() mutable {
        const QByteArray bytes = file.read(std::min(inputPiece, qint64(whole.size) - file.pos()));
        return bytes.isEmpty() ? std::string(std::exchange(whole.ending, {})) : bytes.toStdString();
    };
}

}  // namespace

InputFile::InputFile(const Path& path)
    : name_(path == "-" ? "standard input" : path.string()),
      file_(path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0) : open(path.c_str(), O_RDONLY | O_CLOEXEC)),
      isPartial_(isPartialFile(path)) {
    struct stat status {};
    if (!file_.isOpen() || fstat(file_.number(), &status) != 0)
        throw badInput("cannot read {}: {}", name_, systemError());
    if (S_ISDIR(status.st_mode)) throw badInput("cannot read {}: it is a folder", name_);
    isRegular_ = S_ISREG(status.st_mode);
}

void InputFile::read(const WallReceiver& receiver, StatedHeight height) {
    QFile file;
    if (!file.open(file_.number(), QIODevice::ReadOnly)) throw badInput("cannot read {}", name_);
    WholePart whole;
    if (const qint64 size = isPartial_ && isRegular_ ? file.size() : 0; size > 0) {
        uchar* const bytes = file.map(0, size);
        if (bytes == nullptr) throw resourceFailure("cannot read {}: {}", name_, file.errorString().toStdString());
        whole = wholePartOf({reinterpret_cast<const char*>(bytes), std::size_t(size)});
        isCutOff_ = whole.size + whole.ending.size() < std::size_t(size);
        file.unmap(bytes);
    }
    try {
        readWalls(isCutOff_ || whole.size > 0 ? wholeBytes(file, whole) : decodedBytes(file), receiver, height);
    } catch (const Failure& failure) {
        if (failure.kind() == Failure::Kind::Resource) throw;
        throw failure.reworded(name_ + ": " + failure.what());
    }
}

void InputFile::requireOtherThan(const Path& output) const {
    struct stat ours {};
    struct stat theirs {};
    const auto descriptor = outputDescriptorNamed(output);
    if (isRegular_ && descriptor && fstat(file_.number(), &ours) == 0 && fstat(*descriptor, &theirs) == 0 &&
        ours.st_dev == theirs.st_dev && ours.st_ino == theirs.st_ino)
        throw badInput("{} is also the output: write to another file", name_);
}

}  // namespace bricklayer
