#include "core/find/joint_finder.h"

#include <algorithm>
#include <numeric>

#include "kernels/eviction.h"

namespace bricklayer {
namespace {

std::pair<std::uint32_t, std::uint32_t> placeOfHomeless(const kernel::Homeless& homeless) {
    return {homeless.position, homeless.joint.row};
}

}  // namespace

JointFinder::JointFinder(const kernel::Plan& plan, const kernel::Workspace& space, const kernel::Strand& strand)
    : plan_(plan), space_(space) {
    if (strand.walkerRow != kernel::NoRow) homeless_.push_back({kernel::walkerOf(&strand), strand.walkerPosition});
    for (std::uint32_t place = strand.nextWaiting; place != strand.endWaiting; ++place)
        homeless_.push_back(space.waiting[place & plan.waitingMask]);
    std::ranges::sort(homeless_, {}, placeOfHomeless);
}

std::optional<kernel::Joint> JointFinder::at(std::uint32_t row, std::uint32_t position) const {
    if (position > plan_.extent) return std::nullopt;
    if (kernel::strangerAt(&plan_, &space_, row, position) == 0) return *kernel::slotAt(&plan_, &space_, position);
    const std::pair place(position, kernel::rowIdAt(&plan_, row, position));
    const auto found = std::ranges::lower_bound(homeless_, place, {}, placeOfHomeless);
    return found != homeless_.end() && placeOfHomeless(*found) == place ? std::optional(found->joint) : std::nullopt;
}

std::vector<int> JointFinder::bricksBetween(std::uint32_t row, std::uint32_t start, std::uint32_t end,
                                            std::span<const int> candidates) const {
    std::optional<kernel::Joint> joint = at(row, start);
    if (joint && joint->row == kernel::EveryRow) {
        const auto first = std::ranges::find_if(candidates, [&](int length) { return at(row, length).has_value(); });
        joint->right = first == candidates.end() ? 0 : *first;
    }
    std::vector<int> bricks;
    for (; start < end && joint && joint->right != 0; joint = at(row, start)) {
        bricks.push_back(int(joint->right));
        start += joint->right;
    }
    return bricks;
}

std::vector<int> JointFinder::bricksOfMiddle(std::uint32_t row) const {
    std::vector<int> lengths(kernel::rowsShareEnds(&plan_) ? plan_.order : 0);
    std::iota(lengths.begin(), lengths.end(), 1);
    return bricksBetween(row, space_.lanes[row].end - plan_.origin,
                         plan_.span - space_.lanes[plan_.rows + row].end - plan_.origin, lengths);
}

}  // namespace bricklayer
