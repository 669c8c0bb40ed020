#include "core/count/slab_finder.h"

#include <algorithm>
#include <array>
#include <bit>
#include <map>
#include <utility>

#include "core/memory.h"
#include "kernels/random.h"

namespace bricklayer {
namespace {

// A symmetric wall has one row for each mirrored pair, with two ends. Otherwise `otherEnd` is 0.
struct RowClass {
    std::uint8_t end = 0;
    std::uint8_t otherEnd = 0;
    std::uint16_t count = 0;

    int sum() const { return end + otherEnd; }
    bool operator==(const RowClass&) const = default;
};

using SlabKey = std::array<RowClass, largestCountedOrder / 2 + 1>;

class SlabFinder {
public:
    explicit SlabFinder(const CountPart& part)
        : part_(part),
          problem_(part.problem),
          rows_(problem_.variant.symmetric ? problem_.height / 2 : problem_.height),
          marks_(int(part.families.size())),
          joints_(rows_ * (problem_.order - 1)),
          moveNumbers_(std::size_t(3 * (marks_ + 1)) * problem_.order * problem_.width() * problem_.order, -1) {
        for (const std::vector<BrickSet>& family : part.families) {
            sets_.push_back(BrickSets::subsetsOf(problem_.order, family));
            sets_.push_back(BrickSets::supersetsOf(problem_.order, family));
        }
        sets_.push_back(BrickSets::all(problem_.order));
        found.slabs.emplace_back();
        open_.push_back({{}, 0, problem_.order});
    }

    void visit(int position) {
        const std::size_t sources = open_.size();
        places_.assign(std::bit_ceil(4 * sources + 1024), 0);
        firstNew_ = sources;
        for (std::size_t source = 0; source < sources; ++source) extend(OpenSlab(open_[source]), position);
        if (position == part_.cut) std::erase_if(open_, [this](const OpenSlab& slab) { return !standsAtCut(slab); });
        std::erase_if(open_, [&](const OpenSlab& slab) {
            return slab.deadline <= position && (position >= part_.cut || !found.slabs[slab.number].isComplete);
        });
    }

    Slabs found;

private:
    struct OpenSlab {
        SlabKey key;
        std::uint32_t number;
        int deadline;  // The last position at which the next joint can lie.
    };

    const BrickSets& setsOf(int axis, RowClass row) const {
        return axis >= marks_ ? sets_.back() : sets_[2 * axis + (row.end > part_.cut ? 1 : 0)];
    }

    std::uint64_t sizeOf(const SlabKey& key, int firstAxis, int endAxis) const {
        std::uint64_t size = 1;
        for (int axis = firstAxis; axis < endAxis; ++axis)
            size *= setsOf(axis, key[axis]).members(key[axis].count, key[axis].sum()).size();
        return size;
    }

    int jointsLeft(const SlabKey& key) const {
        int joints = joints_;
        for (int axis = 0; axis < rows_; ++axis) joints -= key[axis].count;
        return joints;
    }

    int deadlineOf(const SlabKey& key) const {
        int deadline = positionsSwept(problem_) + 1 - jointsLeft(key);
        for (int axis = 0; axis < rows_; ++axis) {
            const RowClass row = key[axis];
            deadline = std::min<int>(deadline, (problem_.variant.symmetric ? row.otherEnd : row.end) +
                                                   std::bit_width(setsOf(axis, row).lacking(row.count, row.sum())));
        }
        return deadline;
    }

    bool standsAtCut(const OpenSlab& slab) {
        const SlabKey& key = slab.key;
        std::vector<std::uint32_t> classes;
        for (int mark = 0; mark < marks_; ++mark) {
            if (mark + 1 < rows_ && key[mark].end < key[mark + 1].end) return false;
            classes.push_back(std::bit_cast<std::uint32_t>(key[mark]));
        }
        const auto [known, isNew] = filterNumbers_.try_emplace(classes, int(found.filters.size()));
        if (isNew) found.filters.push_back(filterOf(key));
        found.slabs[slab.number].filter = known->second;
        return true;
    }

    std::vector<bool> filterOf(const SlabKey& key) const {
        std::vector<bool> filter{true};
        for (int mark = 0; mark < marks_; ++mark)
            for (const bool soFar : std::exchange(filter, {}))
                for (const BrickSet set : setsOf(mark, key[mark]).members(key[mark].count, key[mark].sum()))
                    filter.push_back(soFar && std::ranges::binary_search(part_.families[mark], set));
        return filter;
    }

    void extend(const OpenSlab& source, int position) {
        for (int axis = 0; axis < rows_ && position <= source.deadline; ++axis) {
            const RowClass row = source.key[axis];
            if (axis > marks_ && row == source.key[axis - 1]) break;  // Empty rows are alike.
            link(source, axis, row.end, row.otherEnd, position);
            if (problem_.variant.symmetric && row.count > 0) link(source, axis, row.otherEnd, row.end, position);
        }
    }

    void link(const OpenSlab& source, int axis, int from, std::uint8_t otherEnd, int position) {
        const RowClass before = source.key[axis];
        const RowClass after{std::uint8_t(position), otherEnd, std::uint16_t(before.count + 1)};
        const auto blockOf = [&](int joint) { return (joint + problem_.height - 1) / problem_.height; };
        if (after.count == problem_.order || position - from > problem_.order ||
            (problem_.variant.balanced && blockOf(position) != blockOf(from) + 1))
            return;
        const std::uint32_t move = moveOf(axis, before, after);
        if (found.moves[move].steps.empty()) return;

        const int newAxis = std::min(axis, marks_);
        SlabKey key = source.key;
        std::shift_right(key.begin() + newAxis, key.begin() + axis + 1, 1);
        key[newAxis] = after;
        std::uint32_t& place = placeOf(key);
        if (place == 0) {
            const int deadline = deadlineOf(key);
            if (deadline <= position) return;
            place = std::uint32_t(open_.size());
            open_.push_back({key, std::uint32_t(found.slabs.size()), deadline});
            found.slabs.push_back({sizeOf(key, 0, rows_), std::uint8_t(position), jointsLeft(key) == 0});
        }
        found.edges.push_back(
            {source.number,
             open_[place].number,
             {move, std::uint32_t(sizeOf(source.key, 0, newAxis)), std::uint32_t(sizeOf(source.key, newAxis, axis))}});
        if (2 * (open_.size() - firstNew_) > places_.size()) growPlaces();
    }

    std::uint32_t moveOf(int axis, RowClass before, RowClass after) {
        const int brick = after.sum() - before.sum();
        const int tables =
            3 * std::min(axis, marks_) + (axis < marks_ ? int(before.end > part_.cut) + int(after.end > part_.cut) : 0);
        int& number =
            moveNumbers_[((tables * problem_.order + before.count) * problem_.width() + before.sum()) * problem_.order +
                         brick - 1];
        if (number < 0) {
            number = int(found.moves.size());
            const BrickSets& from = setsOf(axis, before);
            const BrickSets& to = setsOf(axis, after);
            Slabs::Move& move =
                found.moves.emplace_back(Slabs::Move{std::uint32_t(from.members(before.count, before.sum()).size()), 0,
                                                     from.steps(before.count, before.sum(), brick, to)});
            if (!move.steps.empty()) move.toSize = std::uint32_t(to.members(after.count, after.sum()).size());
        }
        return number;
    }

    std::uint32_t& placeOf(const SlabKey& key) {
        std::uint64_t hash = 0;
        for (int axis = 0; axis < rows_; ++axis)
            hash = hash * 0x9e3779b97f4a7c15 + std::bit_cast<std::uint32_t>(key[axis]);
        for (hash = kernel::scramble(hash);; ++hash)
            if (std::uint32_t& place = places_[hash & (places_.size() - 1)]; place == 0 || open_[place].key == key)
                return place;
    }

    void growPlaces() {
        places_.assign(2 * places_.size(), 0);
        for (std::size_t slab = firstNew_; slab < open_.size(); ++slab) placeOf(open_[slab].key) = std::uint32_t(slab);
    }

    const CountPart& part_;
    const Problem& problem_;
    int rows_;
    int marks_;
    int joints_;
    std::vector<BrickSets> sets_;  // For each mark, before and after the cut; then for all other rows.
    std::vector<int> moveNumbers_;
    std::map<std::vector<std::uint32_t>, int> filterNumbers_;
    std::vector<OpenSlab> open_;
    std::size_t firstNew_ = 0;
    std::vector<std::uint32_t> places_;  // A hash table of the open slabs that are new at this position.
};

}  // namespace

Slabs findSlabs(const CountPart& part, const std::stop_token& stop) {
    if (part.problem.isRuledOut()) return {};
    SlabFinder finder(part);
    for (int position = 1; position <= positionsSwept(part.problem); ++position) {
        if (stop.stop_requested()) return {};
        if (const std::size_t edges = finder.found.edges.size(); edges > 1'000'000)
            requireMemory(2.0 * double(edges) * sizeof(Slabs::Edge), "the outline of this count");
        finder.visit(position);
    }
    return std::move(finder.found);
}

}  // namespace bricklayer
