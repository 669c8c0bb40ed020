#include "ui/watch/caption.h"

#include <fmt/format.h>

#include "core/words.h"
#include "ui/text.h"

namespace bricklayer {
namespace {

std::string moveInWords(const Move& move) {
    const std::string row = "Row " + grouped(move.from.row + 1);
    const std::string journey =
        fmt::format("its joint goes from {} to {}", grouped(move.from.position), grouped(move.to));
    std::string words = fmt::format("{} keeps its joint at {}", row, grouped(move.to));
    if (move.kind == Move::Kind::Flip)
        words = fmt::format("{} flips {} and {}: {}", row, move.left, move.right, journey);
    if (move.kind == Move::Kind::Exchange)
        words = fmt::format("{} exchanges {} and {} with its {}: {}", row, move.left, move.right,
                            move.left + move.right, journey);
    if (move.landing == Move::Landing::Free) return words + ", which is free.";
    if (move.landing == Move::Landing::Blocked) return words + ", where a fixed joint keeps it homeless.";
    return fmt::format("{} and evicts row {}.", words, grouped(move.evictedRow + 1));
}

}  // namespace

QString captionOf(const Moment& moment) {
    switch (moment.phase) {
        case Moment::Phase::Done:
            return toQt(fmt::format("Done after {}: no joints line up.", counted(moment.moves, "move")));
        case Moment::Phase::Sweeping: return "The sweep lays the sides, one position after another, without a clash.";
        case Moment::Phase::Balancing:
            return toQt(fmt::format("Rows swap joints within a block until none has a length twice: {} to go.",
                                    grouped(moment.missingLengths)));
        case Moment::Phase::Evicting: break;
    }
    if (moment.move) return toQt(moveInWords(*moment.move));
    const JointPlace walker = moment.walker.value_or(JointPlace());
    return toQt(fmt::format("Where joints line up, one is homeless. The first to move is that of row {}, at {}.",
                            grouped(walker.row + 1), grouped(walker.position)));
}

}  // namespace bricklayer
