#include "core/find/given_strand.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "core/exact/brick_split.h"
#include "core/find/joint_finder.h"
#include "core/find/plan.h"
#include "core/wall/partial_wall.h"
#include "kernels/eviction.h"

namespace bricklayer {
GivenStrand::GivenStrand(const Problem& problem, bool keepsOrder)
    : NativeStrand(planSearch(problem)), problem_(problem), keepsOrder_(keepsOrder), isFixed_(plan_.slotCount) {
    NativeStrand::start(0, 0, {});
    kernel::openMiddle(&plan_, &space_, &strand_, plan_.slotCount);
    std::fill_n(space_.lanes, 2 * plan_.rows, kernel::Lane());
    strand_.phase = kernel::Idle;
    const std::vector<Pairing> pairings = pairingsOf(problem).list;
    isSuited_ = !pairings.empty() && !problem.variant.balanced && problem.width() > int(plan_.margin);
    for (int row = 0; row < problem.height && isSuited_; ++row) {
        const std::span<const Pin> pins = problem.givens->pinsOf(row);
        if (!problem.variant.symmetric)
            isSuited_ = addRow(row, row, {pins.begin(), pins.end()});
        else if (const int mirror = pairings.front()[row]; mirror >= row)
            isSuited_ =
                mirror != row && addRow(row, mirror, pinsWithMirror(problem, row, mirror).value_or(std::vector<Pin>()));
    }
    for (std::size_t slot = 0; slot < isFixed_.size(); ++slot)
        isFixed_[slot] = space_.joints[slot].row >= kernel::Fixed;
}

kernel::Joint& GivenStrand::slotAt(int position) const { return *kernel::slotAt(&plan_, &space_, position); }

bool GivenStrand::addRow(int number, int mirror, std::vector<Pin> pins) {
    const int shift = problem_.variant.corral ? number : 0;
    const int end = shift + problem_.width();
    for (Pin& pin : pins) pin.start += pin.start < shift ? problem_.width() : 0;
    std::ranges::sort(pins);
    const auto fix = [&](int joint) {
        return std::exchange(slotAt(joint).row, kernel::Fixed | kernel::rowIdAt(&plan_, kernel::U32(rows_.size()),
                                                                                joint)) == kernel::NoRow;
    };
    if (!kernel::rowsShareEnds(&plan_)) {
        fix(shift);
        fix(end);
    }
    int lastJoint = shift;
    for (const Pin& pin : pins) {
        for (const int joint : {pin.start, pin.end()}) {
            if (joint > end) return false;
            if (std::exchange(lastJoint, joint) == joint || joint == end) continue;
            if (!fix(joint)) return false;
        }
    }
    Row& row = rows_.emplace_back(Row{number, mirror, pins, lengthsBeside(*problem_.givens, pins)});
    for (const Pin& stretch : stretchesBetween(pins, number, shift, end))
        row.stretches.push_back({stretch.start, stretch.length});
    return true;
}

bool GivenStrand::split(Row& row) {
    std::vector<int> widths;
    widths.reserve(row.stretches.size());
    for (const Stretch& stretch : row.stretches) widths.push_back(stretch.width);
    BrickSplit split = splitBricks(row.loose, widths, kernel::scramble(kernel::nextRandom(&strand_.random)));
    for (std::size_t index = 0; index < split.byStretch.size(); ++index)
        row.stretches[index].lengths = std::move(split.byStretch[index]);
    return split.byStretch.size() == widths.size();
}

void GivenStrand::takeGivenRow(Row& row) const {
    int position = problem_.variant.corral ? row.number : 0;
    const Length* brick = bricks_.data() + std::size_t(row.number) * problem_.order;
    for (Stretch& stretch : row.stretches) {
        stretch.lengths.clear();
        for (; position < stretch.start + stretch.width; position += problem_.givens->lengthOf(*brick++))
            if (position >= stretch.start) stretch.lengths.push_back(problem_.givens->lengthOf(*brick));
    }
}

// From both ends inwards, each time with the first brick that ends at a free position. So clashes are left only
// in the middle. The ends come first in all rows, since few bricks can lie there.
void GivenStrand::arrange(Stretch& stretch, bool onlyEnds) {
    std::span<int> rest = stretch.lengths;
    std::array ends{stretch.start, stretch.start + stretch.width};
    for (std::size_t laid = 0; rest.size() > 1 && (laid < 2 || !onlyEnds); ++laid) {
        const std::size_t side = laid % 2;
        const auto slotAfter = [&](int length) {
            return kernel::slotOf(&plan_, ends.at(side) + (side == 0 ? length : -length));
        };
        int& next = side == 0 ? rest.front() : rest.back();
        if (laid >= 2 || onlyEnds) {
            std::size_t pick = kernel::randomBelow(&strand_.random, std::uint32_t(rest.size()));
            for (std::size_t tries = rest.size(); tries > 0 && isTaken_[slotAfter(rest[pick])]; --tries)
                pick = (pick + 1) % rest.size();
            std::swap(next, rest[pick]);
            isTaken_[slotAfter(next)] = true;
        }
        ends.at(side) += side == 0 ? next : -next;
        rest = rest.subspan(1 - side, rest.size() - 1);
    }
}

bool GivenStrand::deal(std::span<const int> rows) {
    if (!std::ranges::all_of(rows, [this](int row) { return split(rows_[row]); })) return false;
    for (const bool onlyEnds : {true, false})
        for (const int row : rows)
            for (Stretch& stretch : rows_[row].stretches) arrange(stretch, onlyEnds);
    return true;
}

void GivenStrand::link() {
    isLinked_ = true;
    strand_.homeless = strand_.nextWaiting = strand_.endWaiting = 0;
    strand_.walkerRow = kernel::NoRow;
    strand_.phase = kernel::Evicting;
    std::fill_n(space_.hints, std::size_t{plan_.rows} * plan_.rowHints, 0);
    for (kernel::U32 row = 0; row < plan_.rows; ++row) {
        for (const Stretch& stretch : rows_[row].stretches) {
            int position = stretch.start;
            for (int previous = 0; const int length : stretch.lengths) {
                kernel::hintsOfRow(&plan_, &space_, row)[length & plan_.hintMask] = position;
                if (previous == 0)
                    slotAt(position).right = length;
                else
                    kernel::addJoint(&plan_, &space_, &strand_,
                                     kernel::jointOf(previous, length, kernel::rowIdAt(&plan_, row, position)),
                                     position);
                position += previous = length;
            }
            slotAt(position).left = stretch.lengths.back();
        }
    }
    fewestHomeless_ = ~0U;
    stallsAt_ = strand_.walked;
}

// It goes by the joints, since there may be thousands of slots for each.
void GivenStrand::unlink() {
    if (!std::exchange(isLinked_, false)) return;
    readStretches();
    for (const Row& row : rows_)
        for (const Stretch& stretch : row.stretches)
            for (int position = stretch.start; const int length : stretch.lengths)
                if (kernel::Joint& slot = slotAt(position += length); slot.row < kernel::Fixed)
                    slot.row = kernel::NoRow;
}

void GivenStrand::start(std::uint64_t seed, std::uint64_t attempt, std::span<Length> bricks) {
    unlink();
    NativeStrand::start(seed, attempt, bricks);
    bricks_ = bricks;
    strand_.phase = kernel::Dead;
    if (!isSuited_) return;
    if (keepsOrder_) {
        for (Row& row : rows_) takeGivenRow(row);
        return link();
    }
    std::vector<int> all(rows_.size());
    std::iota(all.begin(), all.end(), 0);
    isTaken_ = isFixed_;
    if (deal(all)) link();
}

bool GivenStrand::dealAtRandom(std::uint64_t seed, std::span<Length> bricks) {
    NativeStrand::start(seed, 0, bricks);
    if (!isSuited_ || !std::ranges::all_of(rows_, [this](Row& row) { return split(row); })) return false;
    writeRows(bricks);
    return true;
}

// The walk has stalled if the fewest homeless joints so far are no fewer after some steps for each slot.
std::uint32_t GivenStrand::advance(std::uint32_t steps) {
    constexpr std::uint64_t stepsPerSlot = 8;
    std::uint32_t taken = 0;
    while (strand_.phase == kernel::Evicting && taken < steps) {
        if (strand_.homeless == 0) {
            unlink();
            writeRows(bricks_);
            strand_.phase = kernel::Stable;
            break;
        }
        if (strand_.walked == stallsAt_) {
            fewestHomeless_ = strand_.homeless;
            stallsAt_ += stepsPerSlot * plan_.middleSlots;
        }
        taken += kernel::walk(&plan_, &space_, &strand_,
                              std::uint32_t(std::min<std::uint64_t>(steps - taken, stallsAt_ - strand_.walked)));
        if (strand_.phase == kernel::Evicting && strand_.walked == stallsAt_ && strand_.homeless >= fewestHomeless_)
            dealStalledRows();
    }
    return taken;
}

void GivenStrand::dealStalledRows() {
    std::vector<bool> isStalled(rows_.size());
    for (const JointFinder joints(plan_, space_, strand_); const kernel::Homeless& homeless : joints.homeless())
        isStalled[kernel::rowOfId(&plan_, homeless.joint.row)] = true;
    unlink();
    isTaken_ = isFixed_;
    std::vector<int> stalled;
    for (int row = 0; row < std::ssize(rows_); ++row) {
        if (isStalled[row]) {
            stalled.push_back(row);
            continue;
        }
        for (const Stretch& stretch : rows_[row].stretches)
            for (int position = stretch.start; const int length : stretch.lengths)
                isTaken_[kernel::slotOf(&plan_, position += length)] = true;
    }
    deal(stalled);
    ++strand_.attempt;  // Tells an onlooker that this was no single move.
    link();
}

void GivenStrand::readStretches() {
    const JointFinder joints(plan_, space_, strand_);
    for (kernel::U32 row = 0; row < plan_.rows; ++row)
        for (Stretch& stretch : rows_[row].stretches)
            stretch.lengths = joints.bricksBetween(row, stretch.start, stretch.start + stretch.width, rows_[row].loose);
}

void GivenStrand::writeRows(std::span<Length> bricks) const {
    std::vector<std::uint32_t> lengths;
    const auto write = [&](int row) {
        problem_.givens->number(lengths, bricks.subspan(std::size_t(row) * problem_.order, problem_.order));
    };
    for (const Row& row : rows_) {
        lengths.clear();
        auto pin = row.pins.begin();
        for (const Stretch& stretch : row.stretches) {
            for (; pin != row.pins.end() && pin->start < stretch.start; ++pin) lengths.push_back(pin->length);
            lengths.insert(lengths.end(), stretch.lengths.begin(), stretch.lengths.end());
        }
        for (; pin != row.pins.end(); ++pin) lengths.push_back(pin->length);
        write(row.number);
        if (row.mirror == row.number) continue;
        std::ranges::reverse(lengths);
        write(row.mirror);
    }
}

void GivenStrand::readRows(std::span<Length> bricks) {
    readStretches();
    writeRows(bricks);
}

}  // namespace bricklayer
