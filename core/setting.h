#pragma once

#include <cstdint>
#include <limits>
#include <string_view>

namespace bricklayer {

// The command line's options and the window's controls both take their words and ranges from here.
struct Setting {
    const char* option;
    const char* help;
    std::uint64_t least = 0;
    std::uint64_t most = std::numeric_limits<std::uint64_t>::max();

    // These throw the range.
    std::uint64_t parse(std::string_view text) const;
    double parseSeconds(std::string_view text) const;
};

}  // namespace bricklayer
