#include "core/wall/kinds.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <limits>

#include "core/failure.h"
#include "core/wall/verifier.h"

namespace bricklayer {
namespace {

using Method = WallKind::Method;

constexpr std::array<WallKind, 6> kindTable{{
    {{},
     "wall",
     nullptr,
     "No two joints line up",
     [](int order) { return order / 2 + 1; },
     nullptr,
     Method::Eviction,

     /*isConstructed=*/true},
    {{.corral = true},
     "corral",
     "--corral",
     "Rows close into rings, each with a shift",
     [](int order) { return (order + 1) / 2; },
     checkCorral,
     Method::Eviction,
     true},
    {{.symmetric = true},
     "symmetric wall",
     "--symmetric",
     "The wall is its own mirror image",
     [](int order) { return (order / 2 + 1) / 2 * 2; },
     checkSymmetry,
     Method::Eviction},
    {{.balanced = true},
     "balanced wall",
     "--balanced",
     "Each row has one joint in each block of as many positions as there are rows",
     nullptr,
     checkBalance,
     Method::Balancer},
    {{.corral = true, .balanced = true},
     "balanced corral",
     nullptr,
     "A corral that is balanced",
     nullptr,
     nullptr,
     Method::Balancer},
    {{.symmetric = true, .balanced = true},
     "balanced symmetric wall",
     nullptr,
     "A wall that is both",
     nullptr,
     nullptr,
     Method::None},
}};

}  // namespace

std::span<const WallKind> wallKinds() { return kindTable; }

bool WallKind::isFor(JobKind job) const {
    if (job == JobKind::Find) return method != Method::None;
    return job != JobKind::Construct || isConstructed;
}

const WallKind& kindFor(JobKind job, Variant variant) {
    std::vector<std::string> names;
    for (const WallKind& kind : kindTable) {
        if (kind.isFor(job) && kind.variant == variant) return kind;
        if (kind.isFor(job)) names.push_back(fmt::format("{}s", kind.name));
    }
    constexpr std::array verbs{"found", "enumerated", "counted", "constructed"};
    throw badInput("that kind of wall cannot be {}; these can: {}", verbs.at(std::size_t(job)), fmt::join(names, ", "));
}

Variant propertiesOf(const RowSource& wall) {
    Variant variant;
    for (const WallKind& kind : kindTable)
        if (kind.check != nullptr && !kind.check(wall)) variant = variant | kind.variant;
    return variant;
}

int greatestHeight(int order, Variant variant, const Givens* givens) {
    if (hasOwnLengths(givens)) {
        const int bound = variant.corral ? givens->width() / order : givens->wallHeightBound();
        return variant.symmetric && !givens->allowsPalindromes() ? bound / 2 * 2 : bound;
    }
    int height = std::numeric_limits<int>::max();
    for (const WallKind& kind : kindTable)
        if (kind.heightBound != nullptr && variant.includes(kind.variant))
            height = std::min(height, kind.heightBound(order));
    return height;
}

std::string_view Variant::noun() const {
    const auto* const kind = std::ranges::find(kindTable, *this, &WallKind::variant);
    return (kind == kindTable.end() ? kindTable.front() : *kind).name;
}

std::string Variant::options() const {
    std::vector<const char*> options;
    for (const WallKind& kind : kindTable)
        if (kind.option != nullptr && includes(kind.variant)) options.push_back(kind.option);
    return fmt::format("{}", fmt::join(options, " "));
}

}  // namespace bricklayer
