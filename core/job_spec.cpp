#include "core/job_spec.h"

#include <algorithm>
#include <charconv>

#include "core/failure.h"

namespace bricklayer {

void JobSpec::takeGivensOf(const PartialWall& wall) {
    givens = wall.problem.givens->withPins(wall.allBricks());
    order = givens->order();
    variant = variant | wall.problem.variant;
    if (!height && wall.hasHeight) height = wall.problem.height;
}

Problem JobSpec::problem() const {
    const GivensPointer own = unlessPlain(givens);
    // A count of symmetric walls is a share of all walls, so it keeps their height.
    int usual = greatestHeight(order, kind == JobKind::Count ? variantOf(variant.corral) : variant, own.get());
    if (own) usual = std::clamp(usual, 1, mostGivenRows);
    return {order, height.value_or(usual), variant, own};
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
