#include "core/run/input_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <QFile>
#include <QStringDecoder>

#include "core/files/file_bytes.h"
#include "core/files/output_file.h"
#include "core/formats/writers.h"

namespace bricklayer {
namespace {

// Core reads UTF-8, so only text whose byte order mark says otherwise goes through Qt's decoder.
ByteSource utf8BytesOf(const Descriptor& file) {
    constexpr std::size_t longestMark = 4;
    std::string ready(longestMark, '\0');
    ByteSource raw = bytesOf(file);
    std::size_t size = 0;
    for (std::size_t more = 1; more > 0 && size < longestMark; size += more) more = raw(std::span(ready).subspan(size));
    ready.resize(size);

    const auto encoding = QStringConverter::encodingForData(QByteArrayView(ready));
    const auto decoder =
        encoding && encoding != QStringConverter::Utf8 ? std::make_shared<QStringDecoder>(*encoding) : nullptr;
    if (encoding) ready = decoder ? QString(decoder->decode(QByteArrayView(ready))).toStdString() : ready.substr(3);
    return [raw = std::move(raw), decoder, ready](std::span<char> room) mutable {
        while (ready.empty()) {
            const std::size_t got = raw(room);
            if (!decoder || got == 0) return got;
            ready = QString(decoder->decode(QByteArrayView(room.data(), qsizetype(got)))).toStdString();
        }
        const std::size_t copied = ready.copy(room.data(), room.size());
        ready.erase(0, copied);
        return copied;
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
        readWalls(isCutOff_ || whole.size > 0 ? bytesUpTo(file_, whole.size, whole.ending) : utf8BytesOf(file_),
                  receiver, height);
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
