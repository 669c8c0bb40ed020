#pragma once

#include <stop_token>

#include "core/formats/wall_text.h"
#include "core/ordered_work.h"
#include "core/wall/verifier.h"
#include "core/wall/wall_series.h"

namespace bricklayer {

// A wall of a series, with the tools of the thread that has it.
struct WallInHand {
    std::size_t index;
    WallView wall;
    const std::optional<Origin>& origin;
    Verifier& verifier;
};

// Goes through the walls of a series on all cores: each is checked, and may be turned into text, which
// arrives in the order of the walls. Runs, `verify` and `export` all come through here.
class ParallelPass {
public:
    using Work = std::function<void(const WallInHand&, WallText&)>;

    explicit ParallelPass(int threads = usableCores()) : pieces_(threads), benches_(pieces_.slotCount()) {}

    // Ends each wall in `text`. Once `stop` is requested, some of the last walls may be left out.
    void run(const WallSeries& series, WallText& text, const Work& work, const std::stop_token& stop = {});

private:
    struct alignas(128) Bench {
        void pass(const WallSeries& series, std::size_t first, std::size_t end, WallText& target, const Work& work);

        Verifier verifier;
        std::vector<Length> scratch;
        WallText text;
    };

    OrderedWork pieces_;
    std::vector<Bench> benches_;
};

}  // namespace bricklayer
