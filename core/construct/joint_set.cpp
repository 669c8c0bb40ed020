#include "core/construct/joint_set.h"

#include <algorithm>

namespace bricklayer {

JointSet::JointSet(std::span<const std::uint64_t> pattern) : pattern_(pattern) {
    constexpr std::size_t usualRuns = 20;
    runs_.reserve(usualRuns);
}

JointSet::Run JointSet::rest(const Run& run, std::uint32_t bricksDropped) const {
    const std::uint32_t first = run.first + bricksDropped;
    return {run.start + Position(pattern_[first] - pattern_[run.first]), run.part, first, run.bricks - bricksDropped,
            run.part};
}

// Returns the first run from the position on, having cut the one that reached across it.
std::vector<JointSet::Run>::iterator JointSet::cutAt(Position position) {
    const auto next = std::ranges::find_if(runs_, [position](const Run& run) { return run.start >= position; });
    if (next == runs_.begin() || endOf(next[-1]) < position) return next;
    Run& across = next[-1];
    const std::uint32_t kept = kernel::jointAtOrBefore(pattern_.data(), across.first, across.first + across.bricks,
                                                       pattern_[across.first] + (position - 1 - across.start)) -
                               across.first;
    const Run beyond = rest(across, kept + 1);
    across.bricks = kept;
    return runs_.insert(next, beyond);
}

void JointSet::insert(Position position, Part lead) {
    const auto next = cutAt(position);
    if (next != runs_.end() && next->start == position) return;
    if (next != runs_.end() && lead == Part::Patch) next->lead = lead;
    runs_.insert(next, {position, lead});
}

void JointSet::add(Run run) {
    for (; !runs_.empty() && run.start <= back(); run = rest(run, 1)) {
        insert(run.start, run.lead);
        if (run.bricks == 0) return;
    }
    runs_.push_back(run);
}

void JointSet::add(const JointSet& other, Position moved) {
    for (Run run : other.runs_) {
        run.start += moved;
        add(run);
    }
}

void JointSet::remove(Position position) {
    auto run = cutAt(position);
    if (run == runs_.end() || run->start != position) return;
    if (run->bricks > 0)
        *run = rest(*run, 1);
    else
        run = runs_.erase(run);
    if (run != runs_.end()) run->lead = Part::Patch;
}

JointSet JointSet::takeFrom(Position position) {
    JointSet taken(pattern_);
    const auto first = cutAt(position);
    taken.runs_.assign(first, runs_.end());
    runs_.erase(first, runs_.end());
    return taken;
}

void JointSet::wrapAround(Position width) {
    add(takeFrom(width), -width);
    if (front() >= 0) return;
    JointSet inside = takeFrom(0);
    inside.add(*this, width);
    *this = std::move(inside);
}

std::vector<RowPiece> JointSet::bricksUpTo(Position end) const {
    std::vector<RowPiece> pieces;
    pieces.reserve(2 * runs_.size() + 1);
    Position reached = front();
    for (const Run& run : runs_) {
        if (run.start > reached) pieces.push_back({{std::uint32_t(run.start - reached), 0}, run.lead});
        if (run.bricks > 0) pieces.push_back({{run.first, run.bricks}, run.part});
        reached = endOf(run);
    }
    pieces.push_back({{std::uint32_t(end - reached), 0}, Part::End});
    return pieces;
}

}  // namespace bricklayer
