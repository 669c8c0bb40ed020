#include "core/control_group.h"

#include <algorithm>
#include <fstream>
#include <string>

namespace bricklayer {
namespace {

struct GroupFiles {
    const char* mount;
    const char* limit;
    const char* usedKey;  // In memory.stat. Cached files are left out, since the kernel gives them back.
};

constexpr GroupFiles groupsVersion1{"sys/fs/cgroup/memory", "memory.limit_in_bytes", "total_rss"};
constexpr GroupFiles groupsVersion2{"sys/fs/cgroup", "memory.max", "anon"};

}  // namespace

std::optional<std::uint64_t> kernelFigure(const std::filesystem::path& file, std::string_view key) {
    std::ifstream text(file);
    for (std::string word; !key.empty() && word != key && text >> word;) {
    }
    std::uint64_t figure = 0;
    return text >> figure ? std::optional(figure) : std::nullopt;
}

std::optional<std::uint64_t> memoryLeftInControlGroups(const std::filesystem::path& root) {
    std::optional<std::uint64_t> least;
    std::ifstream groups(root / "proc/self/cgroup");
    // A line is "number:controllers:path", and version 2 names no controllers.
    for (std::string number, controllers, path;
         std::getline(std::getline(std::getline(groups, number, ':'), controllers, ':'), path);) {
        if (!controllers.empty() && controllers.find("memory") == std::string::npos) continue;
        const GroupFiles& files = controllers.empty() ? groupsVersion2 : groupsVersion1;
        // In a container the mount may begin at the process's own group, so that too is tried.
        for (auto group = std::filesystem::path(path).relative_path();; group = group.parent_path()) {
            const std::filesystem::path folder = root / files.mount / group;
            if (const auto limit = kernelFigure(folder / files.limit)) {
                const std::uint64_t used = kernelFigure(folder / "memory.stat", files.usedKey).value_or(0);
                least = std::min(least.value_or(*limit), *limit - std::min(*limit, used));
            }
            if (group.empty()) break;
        }
    }
    return least;
}

}  // namespace bricklayer
