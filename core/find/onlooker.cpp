#include "core/find/onlooker.h"

#include "kernels/eviction.h"

namespace bricklayer {

Onlooker::Onlooker(NativeStrand& strand, const Problem& problem)
    : strand_(strand), problem_(problem), walker_(strand.nextWalker()), before_(strand.state()) {
    const kernel::Joint* const joints =
        kernel::jointsOfRow(&strand.plan(), &strand.workspace(), walker_ >> strand.plan().rowShift);
    const kernel::Joint joint = kernel::jointOf(&strand.plan(), &strand.workspace(), walker_);
    move_.from = placeOf(walker_);
    move_.left = int(joint.position - joints[joint.before].position);
    move_.right = int(joints[joint.after].position - joint.position);
}

JointPlace Onlooker::placeOf(std::uint32_t joint) const {
    const kernel::Plan& plan = strand_.plan();
    return {int(joint >> plan.rowShift),
            Position(plan.origin + kernel::jointOf(&plan, &strand_.workspace(), joint).position) % problem_.width()};
}

std::optional<Move> Onlooker::move() const {
    const kernel::Strand& after = strand_.state();
    if (after.attempt != before_.attempt) return std::nullopt;
    Move move = move_;
    move.to = placeOf(walker_).position;
    const Position flipped = (move.from.position + move.right - move.left + problem_.width()) % problem_.width();
    if (move.to != move.from.position) move.kind = move.to == flipped ? Move::Kind::Flip : Move::Kind::Exchange;
    if (after.homeless < before_.homeless) return move;

    // When a turn is over, the evicted joint goes to the back of the line.
    const std::uint32_t evicted =
        after.walker != 0 ? after.walker
                          : strand_.workspace().waiting[(after.endWaiting - 1) & strand_.plan().waitingMask];
    move.landing = evicted == walker_ ? Move::Landing::Blocked : Move::Landing::Evicts;
    // In a symmetric wall, the one in the way can be its mirror image.
    const JointPlace place = placeOf(evicted);
    move.evictedRow = place.position == move.to ? place.row : problem_.height - 1 - place.row;
    return move;
}

}  // namespace bricklayer
