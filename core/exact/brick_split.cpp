#include "core/exact/brick_split.h"

#include <algorithm>
#include <numeric>

#include "kernels/random.h"

namespace bricklayer {
namespace {

// Fills the narrowest stretches first. The widest takes what is left.
class Splitter {
public:
    Splitter(std::span<const int> lengths, std::span<const int> widths)
        : lengths_(lengths), widths_(widths), turns_(widths.size()), stretchOf_(lengths.size(), unused) {
        std::iota(turns_.begin(), turns_.end(), 0);
        std::ranges::stable_sort(turns_, {}, [&](int stretch) { return widths[stretch]; });
    }

    BrickSplit split() {
        if (!fill(0, widths_[turns_[0]], 0)) return {{}, triesLeft_ > 0};
        BrickSplit split{std::vector<std::vector<int>>(widths_.size())};
        for (std::size_t brick = 0; brick < lengths_.size(); ++brick)
            split.byStretch[stretchOf_[brick] == unused ? turns_.back() : stretchOf_[brick]].push_back(lengths_[brick]);
        return split;
    }

private:
    static constexpr int unused = -1;

    bool fill(std::size_t turn, int rest, std::size_t firstBrick) {
        if (turn + 1 == turns_.size()) return true;
        if (rest == 0) return fill(turn + 1, widths_[turns_[turn + 1]], 0);
        for (std::size_t brick = firstBrick; brick < lengths_.size() && --triesLeft_ > 0; ++brick) {
            if (stretchOf_[brick] != unused || lengths_[brick] > rest) continue;
            stretchOf_[brick] = turns_[turn];
            if (fill(turn, rest - lengths_[brick], brick + 1)) return true;
            stretchOf_[brick] = unused;
        }
        return false;
    }

    std::span<const int> lengths_;
    std::span<const int> widths_;
    std::vector<int> turns_;
    std::vector<int> stretchOf_;
    std::int64_t triesLeft_ = 20'000 + 8 * std::ssize(lengths_) * std::ssize(widths_);
};

}  // namespace

BrickSplit splitBricks(std::vector<int> lengths, std::span<const int> widths, std::uint64_t random) {
    constexpr int mostShuffles = 30;
    BrickSplit split;
    for (int shuffle = 0; shuffle < mostShuffles && !widths.empty() && split.byStretch.empty() && !split.isImpossible;
         ++shuffle) {
        for (auto count = std::uint32_t(lengths.size()); count > 1; --count)
            std::swap(lengths[count - 1], lengths[kernel::randomBelow(&random, count)]);
        split = Splitter(lengths, widths).split();
    }
    return split;
}

}  // namespace bricklayer
