#include "core/run/settings.h"

#include <QThread>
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

Problem RunSettings::problem() const {
    // A count of symmetric walls is a share of all walls, so it keeps their height.
    return {order, height.value_or(greatestHeight(order, job == JobKind::Count ? Variant{} : variant)), variant};
}

int RunSettings::threadCount() const { return threads.value_or(QThread::idealThreadCount()); }

Shard parseShard(std::string_view text) {
    const std::size_t slash = text.find('/');
    if (slash == std::string_view::npos) throw badInput("a shard is written I/K, such as 0/4, not \"{}\"", text);
    constexpr std::uint64_t mostParts = 1ULL << 40;
    const std::uint64_t count = Setting{"K in the shard I/K", "", 1, mostParts}.parse(text.substr(slash + 1));
    return {Setting{"I in the shard I/K", "", 0, count - 1}.parse(text.substr(0, slash)), count};
}

}  // namespace bricklayer
