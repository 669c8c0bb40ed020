#pragma once

#include <string_view>

// The OpenCL programs, each with its includes written in.
namespace bricklayer::kernel {
extern const std::string_view findSource;
extern const std::string_view checkSource;
extern const std::string_view finishSource;
extern const std::string_view bandsSource;
}  // namespace bricklayer::kernel
