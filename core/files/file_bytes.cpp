#include "core/files/file_bytes.h"

#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

namespace bricklayer {

ByteSource bytesOf(const Descriptor& file) {
    return [number = file.number()](std::span<char> room) {
        while (true) {
            if (const ssize_t size = read(number, room.data(), room.size()); size >= 0) return std::size_t(size);
            if (errno != EAGAIN && errno != EINTR) throw badInput("{}", systemError());
            pollfd readable{number, POLLIN, 0};
            poll(&readable, 1, -1);
        }
    };
}

ByteSource bytesUpTo(const Descriptor& file, std::uint64_t size, std::string_view ending) {
    return [number = file.number(), size, ending, done = std::uint64_t{0}](std::span<char> room) mutable {
        if (done == size) {
            const std::size_t copied = ending.copy(room.data(), room.size());
            ending.remove_prefix(copied);
            return copied;
        }
        const ssize_t got = pread(number, room.data(), std::min<std::uint64_t>(room.size(), size - done), off_t(done));
        if (got <= 0) throw badInput("{}", got == 0 ? "it has become shorter" : systemError());
        done += got;
        return std::size_t(got);
    };
}

}  // namespace bricklayer
