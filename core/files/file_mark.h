#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/files/descriptor.h"

namespace bricklayer {

// A place in a file, with a digest of the bytes just before it: enough to know the file again.
struct FileMark {
    std::uint64_t size = 0;
    std::uint64_t digest = 0;

    bool operator==(const FileMark&) const = default;
};

// Nothing if the file is shorter, or cannot be read.
std::optional<FileMark> markOf(const Descriptor& file, std::uint64_t size);

// The same on every machine, which std::hash is not.
std::uint64_t digestOf(std::string_view bytes);

}  // namespace bricklayer
