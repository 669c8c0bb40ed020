#include "core/files/file_mark.h"

#include <unistd.h>

#include <algorithm>
#include <string>

namespace bricklayer {

std::optional<FileMark> markOf(const Descriptor& file, std::uint64_t size) {
    std::string tail(std::min<std::uint64_t>(size, 4096), '\0');
    if (pread(file.number(), tail.data(), tail.size(), off_t(size - tail.size())) != std::ssize(tail))
        return std::nullopt;
    return FileMark{size, digestOf(tail)};
}

// FNV-1a (Fowler, Noll and Vo).
std::uint64_t digestOf(std::string_view bytes) {
    std::uint64_t digest = 0xcbf29ce484222325;
    for (const char byte : bytes) digest = (digest ^ std::uint8_t(byte)) * 0x100000001b3;
    return digest;
}

}  // namespace bricklayer
