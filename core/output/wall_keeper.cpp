#include "core/output/wall_keeper.h"

namespace bricklayer {

KeptWall KeptWall::of(WallPointer wall, std::uint64_t number) {
    const Variant kind = propertiesOf(wall->view());
    return {std::move(wall), number, kind};
}

KeptWalls WallKeeper::keep(const WallSeries& walls, std::size_t count, std::uint64_t before, std::size_t samples) {
    const std::size_t bytes = walls.bricksEach() * sizeof(Length);
    const bool wasFull = isFull_;
    KeptWalls kept;
    for (std::size_t index = wasFull ? count - std::min(count, samples) : 0; index < count && isFull_ == wasFull;
         ++index) {
        kept.push_back(KeptWall::of(copyOf(walls, index), before + index + 1));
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
