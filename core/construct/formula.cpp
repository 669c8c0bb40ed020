#include "core/construct/formula.h"

namespace bricklayer {
namespace {

// The teams add about h bricks each, and the cycle 2h.
std::vector<std::uint64_t> emptyPattern(int height) {
    std::vector<std::uint64_t> pattern{0};
    pattern.reserve(4 * std::size_t(height) + 8);
    return pattern;
}

}  // namespace

Formula::Formula(int height, bool isCorral)
    : table_((isCorral ? corralTables() : wallTables()).at(height % 4)),
      isCorral_(isCorral),
      height_(height),
      width_(widthOf(2 * height - (isCorral ? 1 : 2))),
      pattern_(emptyPattern(height)),
      teams_{Team(table_.teams[0], height, pattern_), Team(table_.teams[1], height, pattern_)},
      splice_(teams_[0].period() * (height / 4) + table_.splice.at<Position>({height})),
      cycle_(table_.cycle, height, splice_ - table_.phase, pattern_),
      rowOnThread_(height) {
    const Symbols<Position> anchors{.h = height, .p = splice_, .e = splice_ + cycle_.width(), .w = width_};
    for (const auto& [row, positions] : table_.patches) {
        patchedRows_.insert(rowNamed(row));
        for (const Term& position : positions) patch_[floorMod(position.at(anchors), width_)] = rowNamed(row);
    }
    for (int row = 0; row < height; ++row)
        rowOnThread_[cycle_.threadAt(entryOf(row, zigzagOf(row).takeFrom(splice_)))] = row;
}

int Formula::rowNamed(const RowName& name) const {
    return (name.team == 0 ? 0 : teams_[0].size()) + name.j.at<int>({.m = teams_.at(name.team).size() / 2});
}

JointSet Formula::zigzagOf(int row) const {
    JointSet joints(pattern_);
    teamOf(row).lay(row < teams_[0].size() ? row : row - teams_[0].size(), joints);
    return joints;
}

Position Formula::entryOf(int row, const JointSet& fromSplice) const {
    const auto& detour = table_.detour;
    return detour && rowNamed(detour->row) == row ? splice_ + detour->offset.at<Position>({height_})
                                                  : fromSplice.front();
}

JointSet Formula::splicedJointsOf(int row) const {
    JointSet joints = zigzagOf(row);
    JointSet fromSplice = joints.takeFrom(splice_);
    const Position entry = entryOf(row, fromSplice);
    joints.add(cycle_.roundFrom(entry, fromSplice.frontLead()));
    if (const auto after = teamOf(row).after()) joints.add({joints.back() + *after, Part::Cycle});
    joints.add(fromSplice.takeFrom(fromSplice.front() + 1), joints.back() - entry);
    return joints;
}

PiecedRow Formula::piecesOf(int row) const {
    JointSet joints = splicedJointsOf(row);
    if (isCorral_) {
        joints.wrapAround(width_);
    } else {
        joints.takeFrom(width_);
        joints.add({0, Part::End});
    }
    if (patchedRows_.contains(row)) {
        for (const auto& [position, owner] : patch_)
            owner == row ? joints.add({position, Part::Patch}) : joints.remove(position);
    }
    return {joints.front(), joints.bricksUpTo(joints.front() + width_)};
}

std::vector<int> Formula::suspectsFor(Position position) const {
    if (const auto patched = patch_.find(position); patched != patch_.end()) return {patched->second};
    std::vector<int> rows;
    const bool isInCycle = position >= splice_ && position < splice_ + cycle_.width() + 4 * height_;
    if (isInCycle) rows.push_back(rowOnThread_[cycle_.threadAt(position)]);
    std::vector<Position> places;
    for (int firstRow = 0; const Team& team : teams_) {
        const Position after = team.after().value_or(0);
        if (isInCycle && after > 0) rows.push_back(rowOnThread_[cycle_.threadAt(position - after)]);
        places.clear();
        for (const Position unwrapped : {position, position + width_, position - width_})
            if (unwrapped == position || isCorral_)
                team.suspect(unwrapped - (unwrapped < splice_ ? 0 : cycle_.width() + after), places);
        for (const Position j : places)
            if (j >= 0 && j < team.size()) rows.push_back(firstRow + int(j));
        firstRow += team.size();
    }
    return rows;
}

}  // namespace bricklayer
