#include "core/output/parallel_pass.h"

#include <algorithm>

namespace bricklayer {
namespace {

constexpr std::size_t bricksPerPiece = 1 << 17;  // A fifth of a millisecond, and text that stays in the cache.
constexpr std::size_t fewestBricksShared = 2 * bricksPerPiece;
constexpr std::size_t largestWallShared = 1 << 19;  // The text of a larger one is streamed, and never held.

}  // namespace

void ParallelPass::Bench::pass(const WallSeries& series, std::size_t first, std::size_t end, WallText& target,
                               const Work& work) {
    std::optional<Origin> origin;
    for (std::size_t index = first; index < end; ++index) {
        series.tellOrigin(index, origin);
        work({index, series.at(index, scratch), origin, verifier}, target);
        target.endWall();
    }
}

void ParallelPass::run(const WallSeries& series, WallText& text, const Work& work, const std::stop_token& stop) {
    const std::size_t walls = series.size();
    const std::size_t bricks = series.bricksEach();
    if (walls * bricks < fewestBricksShared) return benches_.front().pass(series, 0, walls, text, work);
    if (bricks > largestWallShared) {
        for (std::size_t index = 0; index < walls && (index == 0 || !stop.stop_requested()); ++index)
            benches_.front().pass(series, index, index + 1, text, work);
        return;
    }
    const std::size_t wallsEach = bricksPerPiece / bricks + 1;
    pieces_.run((walls + wallsEach - 1) / wallsEach,
                [&](std::size_t piece, std::size_t slot) {
                    Bench& bench = benches_[slot];
                    bench.text.clear();
                    bench.pass(series, piece * wallsEach, std::min(walls, (piece + 1) * wallsEach), bench.text, work);
                },
                [&](std::size_t /*piece*/, std::size_t slot) {
                    text.take(benches_[slot].text);
                    return !stop.stop_requested();
                });
}

}  // namespace bricklayer
