#include "core/files/output_file.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include <cerrno>
#include <thread>

#include "core/memory.h"
#include "core/words.h"

namespace bricklayer {
namespace {

constexpr std::string_view partialEnding = ".partial";
constexpr std::chrono::milliseconds openingPause(20);

// A run that was just stopped may need a moment to let go. A file system without locks counts as free.
bool takeLock(const Descriptor& file) {
    constexpr int tries = 100;
    for (int tried = 0; tried < tries; ++tried) {
        if (flock(file.number(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) return true;
        std::this_thread::sleep_for(openingPause);
    }
    return false;
}

}  // namespace

OutputFile::OutputFile(const Path& path, std::stop_token interrupt)
    : name_(path == "-" ? "standard output" : path.string()),
      interrupt_(std::move(interrupt)),
      target_(followLinks(path)) {
    struct stat earlier {};
    const bool exists = stat(path.c_str(), &earlier) == 0;
    if (const auto descriptor = outputDescriptorNamed(path)) {
        file_ = Descriptor(fcntl(*descriptor, F_DUPFD_CLOEXEC, 0));
    } else if (exists && !S_ISREG(earlier.st_mode)) {
        openInPlace(path);
    } else if (exists ? access(path.c_str(), W_OK) == 0 : errno == ENOENT && path.has_filename()) {
        openPartial();
        if (exists && file_.isOpen()) fchmod(file_.number(), earlier.st_mode & ACCESSPERMS);
    }
    if (!file_.isOpen()) throw failure();
    writer_ = ByteWriter(file_.number(), interrupt_);
}

OutputFile::OutputFile(const Path& path, FileMark start)
    : name_(path),
      target_(followLinks(path)),
      partial_(Path(target_) += partialEnding),
      earlier_(leftByEarlierRun(path)),
      file_(open(earlier_.c_str(), O_RDWR | O_CLOEXEC)),
      size_(start.size),
      isSettled_(true) {
    if (!file_.isOpen()) throw failure();
    writer_ = ByteWriter(file_.number(), interrupt_);
    if (!takeLock(file_)) throw busy();
    if (markOf(file_, start.size) != start)
        throw badInput("{} has changed since its checkpoint was saved", earlier_.string()).with(Remedy::StartAfresh);
}

void OutputFile::takeOverEarlierFile() {
    if (earlier_.empty()) return;
    if (rename(std::exchange(earlier_, {}).c_str(), partial_.c_str()) != 0 ||
        ftruncate(file_.number(), off_t(size_)) != 0 || lseek(file_.number(), 0, SEEK_END) < 0)
        throw failure();
}

OutputFile::~OutputFile() {
    if (isInPlace() || isSettled_) return;
    unlink(partial_.c_str());
    if (!setAside_.empty()) rename(setAside_.c_str(), partial_.c_str());
}

// It is opened once only: a named pipe's reader takes the first close for the end.
void OutputFile::openInPlace(const Path& path) {
    const bool isPipe = is_fifo(path);
    while (true) {
        file_ = Descriptor(open(path.c_str(), O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC));
        if (file_.isOpen() || errno != ENXIO || !isPipe) return;
        if (interrupt_.stop_requested()) throw PipeClosed();
        std::this_thread::sleep_for(openingPause);
    }
}

void OutputFile::openPartial() {
    partial_ = Path(target_) += partialEnding;
    setAsideEarlierPartial();
    file_ = Descriptor(open(partial_.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, DEFFILEMODE));
    if (file_.isOpen()) takeLock(file_);
}

void OutputFile::setAsideEarlierPartial() {
    const Descriptor earlier(open(partial_.c_str(), O_RDWR | O_NONBLOCK | O_NOFOLLOW | O_CLOEXEC));
    if (earlier.isOpen() && !takeLock(earlier)) throw busy();
    struct stat status {};
    if (lstat(partial_.c_str(), &status) != 0 || (status.st_size == 0 && unlink(partial_.c_str()) == 0)) return;
    int number = 1;
    do {
        setAside_ = Path(partial_) += fmt::format(".{}", number++);
    } while (lstat(setAside_.c_str(), &status) == 0);
    if (rename(partial_.c_str(), setAside_.c_str()) != 0) throw failure();
}

void OutputFile::requireSpace(std::uint64_t bytes) const {
    struct stat status {};
    if (fstat(file_.number(), &status) != 0 || !S_ISREG(status.st_mode)) return;
    const auto require = [&](std::uint64_t room, const char* limit) {
        if (bytes > room)
            throw resourceFailure("cannot write {}: it would be {}, and {} is {}", name_, bytesInWords(double(bytes)),
                                  limit, bytesInWords(double(room)));
    };
    if (rlimit size{}; getrlimit(RLIMIT_FSIZE, &size) == 0) require(size.rlim_cur, "the limit on a file's size");
    if (struct statvfs disk{}; fstatvfs(file_.number(), &disk) == 0 && disk.f_blocks > 0)
        require(std::uint64_t{disk.f_bavail} * disk.f_frsize, "the free space on its disk");
}

void OutputFile::reserve(std::uint64_t bytes) {
    if (!isInPlace()) fallocate(file_.number(), FALLOC_FL_KEEP_SIZE, 0, off_t(bytes));
}

// So that the disk works meanwhile, and `commit` has little to wait for.
void OutputFile::startWriteBack() {
    constexpr std::uint64_t bytesAtOnce = 32 * mebibyte;
    if (isInPlace() || size_ < sentToDisk_ + bytesAtOnce) return;
    sync_file_range(file_.number(), off_t(sentToDisk_), off_t(size_ - sentToDisk_), SYNC_FILE_RANGE_WRITE);
    sentToDisk_ = size_;
}

void OutputFile::write(std::string_view bytes) {
    takeOverEarlierFile();
    if (writer_.writeAll(bytes)) {
        size_ += bytes.size();
        return startWriteBack();
    }
    const Failure cause = failure();
    size_ = std::uint64_t(std::max<off_t>(lseek(file_.number(), 0, SEEK_CUR), 0));
    throw Failure(cause);
}

// If there is no room for it, the next write says so.
void OutputFile::endForNow(std::string_view ending) {
    [[maybe_unused]] const ssize_t written = pwrite(file_.number(), ending.data(), ending.size(), off_t(size_));
}

void OutputFile::commit() {
    if (isInPlace()) return;
    takeOverEarlierFile();
    if (fdatasync(file_.number()) != 0 || rename(partial_.c_str(), target_.c_str()) != 0) throw failure();
    isSettled_ = true;
}

Path OutputFile::keepPartial(std::uint64_t length, std::string_view ending) {
    takeOverEarlierFile();
    isSettled_ = true;
    size_ = length;
    if (ftruncate(file_.number(), off_t(length)) == 0) endForNow(ending);
    return partial_;
}

Failure OutputFile::failure() const { return resourceFailure("cannot write {}: {}", name_, systemError()); }

Failure OutputFile::busy() const {
    return resourceFailure("cannot write {}: another run is writing {}", name_, partial_.string());
}

bool isWrittenInPlace(const Path& path) {
    std::error_code error;
    return outputDescriptorNamed(path) || is_other(path, error);
}

Path leftByEarlierRun(const Path& path) {
    const Path target = followLinks(path);
    Path partial = Path(target) += partialEnding;
    std::error_code error;
    if (is_regular_file(partial, error) && !is_empty(partial, error)) return partial;
    return is_regular_file(target, error) ? target : Path();
}

bool isPartialFile(const Path& path) {
    return path.extension() == partialEnding || path.stem().extension() == partialEnding;
}

}  // namespace bricklayer
