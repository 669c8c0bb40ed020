#include "core/output/wall_keeper.h"

namespace bricklayer {

WallList WallKeeper::keep(const WallSeries& walls, std::size_t count) {
    const std::size_t bytes = walls.bricksEach() * sizeof(Length);
    WallList kept;
    for (std::size_t index = 0; index < count && !isFull_; ++index) {
        kept.push_back(copyOf(walls, index));
        used_ = {used_.walls + 1, used_.bytes + bytes};
        isFull_ = used_.walls >= budget_.walls || used_.bytes + bytes > budget_.bytes;
    }
    return kept;
}

WallPointer copyOf(const WallSeries& walls, std::size_t index) {
    std::vector<Length> scratch;
    std::optional<Origin> origin;
    walls.tellOrigin(index, origin);
    return std::make_shared<Wall>(Wall::copyOf(walls.at(index, scratch), std::move(origin)));
}

}  // namespace bricklayer
