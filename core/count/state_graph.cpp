#include "core/count/state_graph.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numbers>
#include <unordered_map>

#include "core/failure.h"
#include "core/words.h"

namespace bricklayer {
namespace {

// A symmetric wall is counted from both ends at once, with one row for each mirrored pair. Otherwise `otherEnd` is 0.
struct RowClass {
    std::uint8_t end = 0;
    std::uint8_t otherEnd = 0;
    std::uint8_t count = 0;

    int sum() const { return end + otherEnd; }
    bool operator==(const RowClass&) const = default;
};

using SlabKey = std::array<RowClass, largestCountedOrder / 2 + 1>;

struct SlabKeyHash {
    std::size_t operator()(const SlabKey& key) const {
        return std::hash<std::string_view>()({reinterpret_cast<const char*>(key.data()), sizeof key});
    }
};

// Finds the slabs, one position after another.
class SlabFinder {
public:
    SlabFinder(const Problem& problem, BrickSets& sets, std::vector<StateGraph::Slab>& slabs)
        : problem_(problem),
          sets_(sets),
          slabs_(slabs),
          rows_(problem.variant.symmetric ? problem.height / 2 : problem.height),
          positions_(problem.variant.symmetric ? (problem.width() - 1) / 2 : problem.width() - 1),
          joints_(rows_ * (problem.order - 1)) {
        slabs_.emplace_back();
    }

    int positions() const { return positions_; }
    const std::vector<bool>& complete() const { return complete_; }

    void visit(int position) {
        layer_.clear();
        layerBegin_ = std::uint32_t(slabs_.size());
        std::erase_if(open_, [&](std::uint32_t slab) { return !staysOpen(keys_[slab], position); });
        for (const std::uint32_t slab : open_) extend(slab, position);
        for (auto slab = layerBegin_; slab < slabs_.size(); ++slab) open_.push_back(slab);
    }

private:
    int jointsOf(const SlabKey& key) const {
        int joints = 0;
        for (int row = 0; row < rows_; ++row) joints += key[row].count;
        return joints;
    }

    int reachOf(RowClass row) const {
        return (problem_.variant.symmetric ? row.otherEnd : row.end) +
               std::bit_width(sets_.lacking(row.count, row.sum()));
    }

    bool staysOpen(const SlabKey& key, int position) const {
        const bool enoughPositions = joints_ - jointsOf(key) <= positions_ - position + 1;
        return enoughPositions &&
               std::all_of(key.begin(), key.begin() + rows_, [&](RowClass row) { return reachOf(row) >= position; });
    }

    bool mayLay(RowClass row, int from, int position) const {
        const int brick = position - from;
        const auto blockOf = [&](int joint) { return (joint + problem_.height - 1) / problem_.height; };
        return row.count < problem_.order - 1 && (sets_.lacking(row.count, row.sum()) >> (brick - 1) & 1) != 0 &&
               (!problem_.variant.balanced || blockOf(position) == blockOf(from) + 1);
    }

    void extend(std::uint32_t source, int position) {
        const SlabKey key = keys_[source];
        for (int axis = 0; axis < rows_; ++axis) {
            const RowClass row = key[axis];
            if (axis > 0 && row == key[axis - 1]) break;  // Empty rows are alike.
            if (mayLay(row, row.end, position)) link(source, axis, position - row.end, row.otherEnd, position);
            if (problem_.variant.symmetric && row.count > 0 && mayLay(row, row.otherEnd, position))
                link(source, axis, position - row.otherEnd, row.end, position);
        }
    }

    void link(std::uint32_t source, int axis, int brick, std::uint8_t otherEnd, int position) {
        SlabKey key = keys_[source];
        const RowClass moved = key[axis];
        std::shift_right(key.begin(), key.begin() + axis + 1, 1);
        key[0] = {std::uint8_t(position), otherEnd, std::uint8_t(moved.count + 1)};
        if (!staysOpen(key, position + 1)) return;

        const auto [place, isNew] = layer_.try_emplace(key, slabs_.size());
        if (isNew) {
            slabs_.push_back({sizeFrom(key, 0), layerBegin_, 0, {}});
            keys_.push_back(key);
            complete_.push_back(jointsOf(key) == joints_);
        }
        slabs_[place->second].edges.push_back({source, std::uint32_t(sets_.size(moved.count, moved.sum())),
                                               sizeFrom(key, axis + 1), &sets_.steps(moved.count, moved.sum(), brick)});
    }

    std::uint64_t sizeFrom(const SlabKey& key, int firstAxis) const {
        std::uint64_t size = 1;
        for (int axis = firstAxis; axis < rows_; ++axis) size *= sets_.size(key[axis].count, key[axis].sum());
        return size;
    }

    const Problem& problem_;
    BrickSets& sets_;
    std::vector<StateGraph::Slab>& slabs_;
    int rows_;
    int positions_;
    int joints_;
    std::vector<SlabKey> keys_{SlabKey{}};
    std::vector<bool> complete_{false};
    std::vector<std::uint32_t> open_{0};
    std::unordered_map<SlabKey, std::uint32_t, SlabKeyHash> layer_;
    std::uint32_t layerBegin_ = 0;
};

// The states at the middle of the wall, by the normal approximation. It is within a factor of about ten.
double roughPeakStates(const Problem& problem) {
    const double n = problem.order;
    const double spreadOfSums = std::sqrt(n * (n + 1) * (2 * n + 1) / 24);
    double setsPerRow = std::exp2(n) / (spreadOfSums * std::sqrt(2 * std::numbers::pi));
    if (problem.variant.balanced) setsPerRow /= std::sqrt(n);
    if (problem.variant.symmetric) return std::pow(setsPerRow * n, problem.height / 2) / 4;
    double states = 0.1;
    for (int row = 0; row < problem.height; ++row) states *= setsPerRow * (n - row) / (row + 1);
    return states;
}

double bytesPerState(const Problem& problem) { return problem.order > 12 ? 16 : 8; }

std::string purposeOf(const Problem& problem) {
    return fmt::format("an exact count of {}s of order {} and height {}", problem.variant.noun(), problem.order,
                       problem.height);
}

}  // namespace

void requirePlausibleMemory(const Problem& problem) {
    constexpr double hopeless = 8;
    const double rough = problem.isRuledOut() ? 0 : roughPeakStates(problem) * bytesPerState(problem);
    if (rough > hopeless * double(availableMemory()))
        throw resourceFailure("too little memory: {} needs {}, and {} is available", purposeOf(problem),
                              roughBytesInWords(rough), bytesInWords(double(availableMemory())));
}

StateGraph::StateGraph(const Problem& problem, const std::stop_token& stop) : sets_(problem.order) {
    if (problem.isRuledOut()) return;
    requirePlausibleMemory(problem);

    const std::string purpose = purposeOf(problem);
    constexpr double bytesPerSlab = 400;
    SlabFinder finder(problem, sets_, slabs_);
    for (int position = 1; position <= finder.positions(); ++position) {
        if (stop.stop_requested()) {
            slabs_.clear();
            return;
        }
        if (slabs_.size() > 100'000) requireMemory(double(slabs_.size()) * bytesPerSlab, "the outline of " + purpose);
        finder.visit(position);
    }
    dropDeadEnds(finder.complete());
    requireMemory(peakStates() * bytesPerState(problem), purpose);
}

// A dead end keeps its place, with no size and no edges.
void StateGraph::dropDeadEnds(const std::vector<bool>& complete) {
    for (std::size_t index = slabs_.size(); index-- > 0;) {
        Slab& slab = slabs_[index];
        if (slab.readers == 0 && !complete[index]) slab = {0, slab.layerBegin, 0, {}};
        for (const Edge& edge : slab.edges) ++slabs_[edge.source].readers;
    }
}

double StateGraph::peakStates() const {
    std::vector<std::uint32_t> reads(slabs_.size(), 0);
    double live = 0;
    double peak = 0;
    for (const Slab& slab : slabs_) {
        live += double(slab.size);
        peak = std::max(peak, live);
        for (const Edge& edge : slab.edges)
            if (++reads[edge.source] == slabs_[edge.source].readers) live -= double(slabs_[edge.source].size);
    }
    return peak;
}

}  // namespace bricklayer
