#include "core/find/onlooker.h"

#include "kernels/eviction.h"

namespace bricklayer {

Onlooker::Onlooker(NativeStrand& strand, const Problem& problem) : strand_(strand), problem_(problem) {
    strand.beginTurn();
    before_ = strand.state();
}

JointPlace Onlooker::placeOf(std::uint32_t rowId, std::uint32_t position) const {
    return {int(kernel::rowOfId(&strand_.plan(), rowId)),
            Position(strand_.plan().origin + position) % problem_.width()};
}

std::optional<Move> Onlooker::move() const {
    const kernel::Strand& after = strand_.state();
    if (after.attempt != before_.attempt || after.relays != before_.relays) return std::nullopt;
    Move move{.from = walker(),
              .to = placeOf(before_.walkerRow, after.landing).position,
              .left = int(before_.walkerLeft),
              .right = int(before_.walkerRight)};
    if (after.landing != before_.walkerPosition)
        move.kind = after.landing == before_.walkerPosition + before_.walkerRight - before_.walkerLeft
                        ? Move::Kind::Flip
                        : Move::Kind::Exchange;
    if (after.homeless < before_.homeless) return move;

    // When a turn is over, the evicted joint goes to the back of the line.
    const kernel::Homeless evicted = after.endWaiting == before_.endWaiting
                                         ? kernel::Homeless{kernel::walkerOf(&after), after.walkerPosition}
                                         : strand_.workspace().waiting[before_.endWaiting & strand_.plan().waitingMask];
    move.landing = kernel::slotAt(&strand_.plan(), &strand_.workspace(), after.landing)->row >= kernel::Fixed
                       ? Move::Landing::Blocked
                       : Move::Landing::Evicts;
    // In a symmetric wall, the one in the way can be a mirror image.
    const JointPlace place = placeOf(evicted.joint.row, evicted.position);
    move.evictedRow = place.position == move.to ? place.row : problem_.height - 1 - place.row;
    return move;
}

}  // namespace bricklayer
