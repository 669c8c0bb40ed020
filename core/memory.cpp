#include "core/memory.h"

#include <sys/mman.h>
#include <sys/resource.h>

#include <algorithm>
#include <limits>

#include "core/control_group.h"
#include "core/failure.h"
#include "core/words.h"

namespace bricklayer {

std::uint64_t availableMemory() {
    constexpr std::uint64_t threadsAndBuffers = 48 * mebibyte;
    std::uint64_t available = std::numeric_limits<std::uint64_t>::max();
    const auto limitTo = [&](std::uint64_t limit, std::uint64_t used) {
        available = std::min(available, limit - std::min(limit, used + threadsAndBuffers));
    };
    if (const auto kibibytes = kernelFigure("/proc/meminfo", "MemAvailable:")) limitTo(*kibibytes * 1024, 0);
    if (const auto left = memoryLeftInControlGroups()) limitTo(*left, 0);
    if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
        limitTo(limit.rlim_cur, kernelFigure("/proc/self/status", "VmSize:").value_or(0) * 1024);
    return available;
}

void requireMemory(double bytes, std::string_view purpose, std::uint64_t available) {
    if (bytes > double(available))
        throw resourceFailure("too little memory: {} needs about {}, and {} is available", purpose, bytesInWords(bytes),
                              bytesInWords(double(available)));
}

void adviseHugePages(void* memory, std::size_t bytes) {
    constexpr std::size_t hugePage = 2 * mebibyte;
    if (std::align(hugePage, hugePage, memory, bytes) != nullptr)
        madvise(memory, bytes - bytes % hugePage, MADV_HUGEPAGE);
}

}  // namespace bricklayer
