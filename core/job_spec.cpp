#include "core/job_spec.h"

#include <charconv>

#include "core/failure.h"

namespace bricklayer {

Problem JobSpec::problem() const {
    // A count of symmetric walls is a share of all walls, so it keeps their height.
    return {order, height.value_or(greatestHeight(order, kind == JobKind::Count ? Variant{} : variant)), variant};
}

int parseOrder(JobKind job, std::string_view text) {
    if (job == JobKind::Construct) return int(setting::constructedOrder.parse(text));
    try {
        return int(setting::order.parse(text));
    } catch (const Failure& failure) {
        std::uint64_t order = 0;
        std::from_chars(text.begin(), text.end(), order);
        throw failure.with(job == JobKind::Find && order > largestOrder ? Remedy::ConstructInstead : Remedy::None);
    }
}

Shard parseShard(std::string_view text) {
    const std::size_t slash = text.find('/');
    if (slash == std::string_view::npos) throw badInput("a shard is written I/K, such as 0/4, not \"{}\"", text);
    constexpr std::uint64_t mostParts = 1ULL << 40;
    const std::uint64_t count = Setting{"K in the shard I/K", "", 1, mostParts}.parse(text.substr(slash + 1));
    return {Setting{"I in the shard I/K", "", 0, count - 1}.parse(text.substr(0, slash)), count};
}

}  // namespace bricklayer
