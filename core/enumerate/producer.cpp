#include "core/enumerate/producer.h"

#include <numbers>
#include <numeric>

namespace bricklayer {

Producer::Scatter::Scatter(std::uint64_t size)
    : size(size), stride(std::uint64_t(double(size) / std::numbers::phi) + 1) {
    while (size != 0 && std::gcd(stride, size) != 1) ++stride;
}

OpenFirstRow FirstRowSupply::take() {
    const std::scoped_lock lock(mutex_);
    if (open_.empty()) return {next_++};
    OpenFirstRow row = std::move(open_.back());
    open_.pop_back();
    return row;
}

Producer::Producer(const Enumeration& enumeration, FirstRowSupply& supply)
    : enumeration_(enumeration), supply_(supply), firstRows_(enumeration.firstRowCount()) {
    for (std::uint64_t chunks = 0; chunks <= std::uint64_t(enumeration.problem.order); ++chunks)
        scatterOfChunks_.emplace_back(chunks * enumeration.table.chunkBundles());
}

Production Producer::produce(std::size_t most) {
    constexpr int mostBundles = 200'000;
    Production production;
    Requests& requests = production.requests;
    for (int bundles = 0; bundles < mostBundles && requests.size() < most && !finished_; ++bundles) {
        if (levels_.empty())
            takeFirstRow(requests);
        else
            scanBundle(requests);
        if (levels_.empty() && !finished_) production.finishedFirstRows.push_back(place_);
    }
    if (!levels_.empty()) production.open = {place_, cursor()};
    return production;
}

void Producer::takeFirstRow(Requests& requests) {
    const OpenFirstRow row = supply_.take();
    place_ = row.place;
    finished_ = place_ >= enumeration_.shard.share(firstRows_.size);
    if (finished_) return;
    ++firstRowsBegun_;
    if (row.cursor.empty())
        choose(firstRows_[enumeration_.shard.item(place_)], 0, requests);
    else
        goTo(row.cursor);
}

// For each level, the row above it and how far it has looked.
std::vector<std::uint32_t> Producer::cursor() const {
    std::vector<std::uint32_t> numbers;
    for (std::size_t depth = 0; depth < levels_.size(); ++depth)
        numbers.insert(numbers.end(),
                       {rows_[depth], levels_[depth].bundlesSeen, levels_[depth].nextRow, levels_[depth].bundleEnd});
    return numbers;
}

void Producer::goTo(std::span<const std::uint32_t> cursor) {
    for (Requests none; !cursor.empty(); cursor = cursor.subspan(4)) {
        choose(cursor[0], levels_.empty() ? 0 : levels_.back().taken, none);
        Level& level = levels_.back();
        level.bundlesSeen = cursor[1];
        level.nextRow = cursor[2];
        level.bundleEnd = cursor[3];
    }
}

void Producer::scanBundle(Requests& requests) {
    const RowTable& table = enumeration_.table;
    Level& level = levels_.back();
    if (level.nextRow == level.bundleEnd) {
        if (level.bundlesSeen == level.bundles->size) {
            levels_.pop_back();
            rows_.pop_back();
            return;
        }
        const std::uint32_t bundle = level.firstBundle + (*level.bundles)[level.bundlesSeen++];
        if ((table.prefixes[bundle] & level.taken) != 0) return;
        level.nextRow = bundle * table.bundleRows;
        level.bundleEnd = level.nextRow + table.bundleRows;
    }
    const bool isDeepest = int(levels_.size()) + 1 == enumeration_.hostRows;
    while (level.nextRow < level.bundleEnd) {
        const std::uint32_t row = level.nextRow++;
        if ((table.masks[row] & level.taken) != 0) continue;
        choose(row, level.taken, requests);
        if (!isDeepest) return;
    }
}

// Either completes a request, or opens a level for the next row.
void Producer::choose(std::uint32_t row, RowMask taken, Requests& requests) {
    const RowTable& table = enumeration_.table;
    taken |= table.masks[row];
    const int laid = int(rows_.size()) + 1;
    if (laid == enumeration_.hostRows) {
        requests.taken.push_back(taken);
        for (const std::uint32_t earlier : rows_) requests.rows.push_back(earlier);
        requests.rows.push_back(row);
        return;
    }
    const auto [lowest, highest] = enumeration_.firstBricks(laid, table.firstBrickOf(row), taken);
    if (lowest > highest) return;
    rows_.push_back(row);
    levels_.push_back({taken, (lowest - 1) * table.chunkBundles(), 0, &scatterOfChunks_[highest - lowest + 1]});
}

double Producer::progress() const {
    double left = 0;
    for (std::size_t depth = levels_.size(); depth-- > 0;) {
        const Level& level = levels_[depth];
        const auto bundles = double(level.bundles->size);
        left = (bundles - level.bundlesSeen + left / enumeration_.table.bundleRows) / bundles;
    }
    const auto total = double(enumeration_.shard.share(firstRows_.size));
    return total == 0 ? 0 : (double(firstRowsBegun_) - left) / total;
}

}  // namespace bricklayer
