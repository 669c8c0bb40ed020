#include "core/setting.h"

#include <charconv>

#include "core/failure.h"
#include "core/words.h"

namespace bricklayer {

std::uint64_t Setting::parse(std::string_view text) const {
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
    if (end != text.end() || error != std::errc() || value < least || value > most)
        throw badInput("{} must be a whole number from {} to {}, not \"{}\"", option, grouped(least), grouped(most),
                       text);
    return value;
}

double Setting::parseSeconds(std::string_view text) const {
    double seconds = 0;
    if (std::from_chars(text.begin(), text.end(), seconds).ptr != text.end() ||
        !(seconds > 0 && seconds <= double(most)))
        throw badInput("{} must be a number of seconds, above 0 and up to {}, not \"{}\"", option, most, text);
    return seconds;
}

}  // namespace bricklayer
