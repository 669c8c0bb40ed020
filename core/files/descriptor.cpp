#include "core/files/descriptor.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <climits>

namespace bricklayer {
namespace {

bool isOwnDescriptor(const Path& path) {
    std::error_code error;
    return std::filesystem::equivalent(path.parent_path(), "/proc/self/fd", error);
}

}  // namespace

Descriptor::~Descriptor() {
    if (isOpen()) close(number_);
}

std::string systemError() { return std::generic_category().message(errno); }

Path followLinks(Path path) {
    constexpr int mostLinks = 40;
    std::error_code error;
    for (int links = 0; links < mostLinks && !isOwnDescriptor(path) && is_symlink(path, error); ++links)
        path = path.parent_path() / read_symlink(path);
    return path;
}

std::optional<int> outputDescriptorNamed(const Path& path) {
    if (path == "-") return STDOUT_FILENO;
    const Path target = followLinks(path);
    if (!isOwnDescriptor(target)) return std::nullopt;
    const std::string name = target.filename();
    int number = -1;
    std::from_chars(name.data(), name.data() + name.size(), number);
    return number;
}

ByteWriter::ByteWriter(int descriptor, std::stop_token interrupt)
    : descriptor_(descriptor), interrupt_(std::move(interrupt)) {
    struct stat status {};
    if (fstat(descriptor, &status) != 0) return;
    isPipe_ = S_ISFIFO(status.st_mode);
    canStall_ = isPipe_ || S_ISSOCK(status.st_mode) || isatty(descriptor) != 0;
}

// Returns how much the descriptor then takes without blocking. It is shared with other processes, so it
// cannot simply be made non-blocking.
std::size_t ByteWriter::awaitRoom() const {
    constexpr int pollMilliseconds = 100;
    constexpr int pollsOfGrace = 10;
    pollfd writable{descriptor_, POLLOUT, 0};
    for (int polls = 0; poll(&writable, 1, pollMilliseconds) == 0;)
        if (interrupt_.stop_requested() && ++polls == pollsOfGrace) throw PipeClosed();
    int waiting = 1;
    const bool isEmptyPipe = isPipe_ && ioctl(descriptor_, FIONREAD, &waiting) == 0 && waiting == 0;
    return isEmptyPipe ? std::max(fcntl(descriptor_, F_GETPIPE_SZ), PIPE_BUF) : PIPE_BUF;
}

bool ByteWriter::writeAll(std::string_view bytes) const {
    for (bool waits = canStall_; !bytes.empty();) {
        const ssize_t written =
            write(descriptor_, bytes.data(), waits ? std::min(bytes.size(), awaitRoom()) : bytes.size());
        if (written < 0 && errno == EPIPE) throw PipeClosed();
        if (written < 0 && errno != EAGAIN && errno != EINTR) return false;
        waits = waits || written < 0;
        bytes.remove_prefix(std::max<ssize_t>(written, 0));
    }
    return true;
}

}  // namespace bricklayer
