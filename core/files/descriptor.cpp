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

// How much a descriptor that polls as writable takes without blocking. It is shared with other processes,
// so it cannot simply be made non-blocking.
std::size_t roomIn(int descriptor, mode_t mode) {
    int waiting = 1;
    if (S_ISFIFO(mode) && ioctl(descriptor, FIONREAD, &waiting) == 0 && waiting == 0)
        return std::max(fcntl(descriptor, F_GETPIPE_SZ), PIPE_BUF);
    return S_ISFIFO(mode) || S_ISSOCK(mode) || isatty(descriptor) != 0 ? PIPE_BUF : SSIZE_MAX;
}

void awaitRoom(int descriptor, const std::stop_token& interrupt) {
    constexpr int pollMilliseconds = 100;
    constexpr int pollsOfGrace = 10;
    pollfd writable{descriptor, POLLOUT, 0};
    for (int polls = 0; poll(&writable, 1, pollMilliseconds) == 0;)
        if (interrupt.stop_requested() && ++polls == pollsOfGrace) throw PipeClosed();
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

bool writeAll(int descriptor, std::string_view bytes, const std::stop_token& interrupt) {
    struct stat status {};
    if (fstat(descriptor, &status) != 0) return false;
    while (!bytes.empty()) {
        awaitRoom(descriptor, interrupt);
        const ssize_t written =
            write(descriptor, bytes.data(), std::min(bytes.size(), roomIn(descriptor, status.st_mode)));
        if (written < 0 && errno == EPIPE) throw PipeClosed();
        if (written < 0 && errno != EAGAIN && errno != EINTR) return false;
        bytes.remove_prefix(std::max<ssize_t>(written, 0));
    }
    return true;
}

}  // namespace bricklayer
