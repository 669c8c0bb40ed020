#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>

namespace bricklayer {

// The number after `key` in a file of the kernel's, or the file's first word if there is no key.
std::optional<std::uint64_t> kernelFigure(const std::filesystem::path& file, std::string_view key = {});

// The least memory that this process's control group, or one above it, still allows. Slurm and systemd set
// their limits there. `root` holds proc and sys.
std::optional<std::uint64_t> memoryLeftInControlGroups(const std::filesystem::path& root = "/");

}  // namespace bricklayer
