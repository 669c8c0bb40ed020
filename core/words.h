#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// Quantities as people read them.
namespace bricklayer {

std::string grouped(std::uint64_t number);                         // 24,473,084
std::string counted(std::uint64_t number, std::string_view noun);  // 1 wall, 2 walls
std::string abbreviated(double number);                            // 24.5 M
std::string bytesInWords(double bytes);                            // 1.5 GiB
std::string roughBytesInWords(double bytes);                       // hundreds of GiB
std::string durationInWords(double seconds);                       // 3 min 20 s

std::string lowerCase(std::string_view text);  // ASCII letters only.

}  // namespace bricklayer
