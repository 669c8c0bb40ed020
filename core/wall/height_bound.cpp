// A row's first k joints lie at sums of up to k bricks, and no two rows share one. So h rows need h × k
// different such sums, for every k. With k = 1 this says that no two rows begin alike.

#include "core/wall/height_bound.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <numeric>
#include <vector>

namespace bricklayer {
namespace {

class SumSet {
public:
    explicit SumSet(int largest) : words_(largest / 64 + 2, 0) {}

    void insert(int sum) { words_[sum / 64] |= std::uint64_t{1} << sum % 64; }

    // Adds `length` to each sum of `other`, which may be this set and has none above `largest`.
    void insertShifted(const SumSet& other, int length, int largest) {
        const int bits = length % 64;
        std::uint64_t* const target = words_.data() + length / 64;
        for (int index = largest / 64; index >= 0; --index) {
            const std::uint64_t word = other.words_[index];
            target[index + 1] |= word >> 1 >> (63 - bits);
            target[index] |= word << bits;
        }
    }

    int size() const {
        return std::accumulate(words_.begin(), words_.end(), 0,
                               [](int size, std::uint64_t word) { return size + std::popcount(word); });
    }

private:
    std::vector<std::uint64_t> words_;
};

int boundByAllJoints(std::span<const int> lengths, int width) {
    SumSet sums(width);
    sums.insert(0);
    for (int largest = 0; const int length : lengths) {
        sums.insertShifted(sums, length, largest);
        largest += length;
    }
    return (sums.size() - 2) / int(lengths.size() - 1);
}

int boundByFirstJoints(std::span<const int> lengths, int width) {
    constexpr std::size_t mostWords = 20'000'000;
    const std::size_t joints =
        std::clamp<std::size_t>(mostWords / (lengths.size() * (width / 64 + 1)), 1, lengths.size() - 1);
    std::vector<SumSet> sumsOf(joints + 1, SumSet(width));  // By the number of bricks.
    sumsOf[0].insert(0);
    for (int largest = 0; const int length : lengths) {
        for (std::size_t count = joints; count > 0; --count)
            sumsOf[count].insertShifted(sumsOf[count - 1], length, count == 1 ? 0 : largest);
        largest += length;
    }
    int bound = width;
    SumSet reached(width);
    for (std::size_t count = 1; count <= joints; ++count) {
        reached.insertShifted(sumsOf[count], 0, width);
        bound = std::min(bound, reached.size() / int(count));
    }
    return bound;
}

}  // namespace

int heightBoundOf(std::span<const int> lengths) {
    const int width = std::accumulate(lengths.begin(), lengths.end(), 0);
    return std::min(boundByAllJoints(lengths, width), boundByFirstJoints(lengths, width));
}

}  // namespace bricklayer
