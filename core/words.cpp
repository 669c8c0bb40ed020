#include "core/words.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace bricklayer {
namespace {

std::string withUnit(double number, double step, std::span<const std::string_view> units) {
    std::size_t unit = 0;
    for (; number >= 999.5 && unit + 1 < units.size(); ++unit) number /= step;
    return fmt::format("{:.3g}{}", number, units[unit]);
}

}  // namespace

std::string grouped(std::uint64_t number) { return fmt::format("{}", fmt::group_digits(number)); }

std::string counted(std::uint64_t number, std::string_view noun) {
    return fmt::format("{} {}{}", grouped(number), noun, number == 1 ? "" : "s");
}

std::string abbreviated(double number) {
    constexpr std::array<std::string_view, 6> units{"", " k", " M", " G", " T", " P"};
    return withUnit(number, 1000, units);
}

std::string bytesInWords(double bytes) {
    constexpr std::array<std::string_view, 6> units{" bytes", " KiB", " MiB", " GiB", " TiB", " PiB"};
    return withUnit(bytes, 1024, units);
}

std::string roughBytesInWords(double bytes) {
    constexpr std::array<std::string_view, 3> sizes{"some", "tens of", "hundreds of"};
    constexpr std::array<std::string_view, 6> units{"bytes", "KiB", "MiB", "GiB", "TiB", "PiB"};
    const auto unit = std::size_t(std::log2(bytes) / 10);
    if (unit >= units.size()) return "thousands of PiB or more";
    const auto digits = std::size_t(std::log10(std::ldexp(bytes, -10 * int(unit))));
    return fmt::format("{} {}", sizes.at(std::min<std::size_t>(digits, 2)), units.at(unit));
}

std::string durationInWords(double seconds) {
    constexpr double hour = 3600;
    constexpr double day = 24 * hour;
    constexpr double year = 365.25 * day;
    if (seconds < 0.9995) return fmt::format("{:.3g} ms", seconds * 1000);
    if (seconds < 60) return fmt::format("{:.3g} s", seconds);
    if (seconds < hour) return fmt::format("{} min {} s", int(seconds / 60), int(std::fmod(seconds, 60)));
    if (seconds < 2 * day) return fmt::format("{:.3g} hours", seconds / hour);
    if (seconds < 2 * year) return fmt::format("{:.3g} days", seconds / day);
    return fmt::format("{} years", abbreviated(seconds / year));
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), [](unsigned char letter) { return char(std::tolower(letter)); });
    return lower;
}

}  // namespace bricklayer
