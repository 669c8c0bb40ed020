// Puts typed rows together into walls.
//
// Rows with nothing between them are one group. What stands between two rows is a pause (a comment, a
// row's label, a table's rule) or a break (a blank line, a title). A break ends a group, and a pause does
// only at the greatest height. A group is a wall unless it and its neighbour could be one wall together:
// cut up like that, a wall with a clash would pass as several low ones with none. So a low group is held
// back until the next is known. A stated height replaces all of this by counting rows.
#include "core/formats/typed_reader.h"

#include <algorithm>
#include <utility>

#include "core/formats/plain_walls.h"
#include "core/formats/table_columns.h"

namespace bricklayer {
namespace {

enum class Parting { None, Pause, OneBlankLine, Break, ListEnd };

struct RowGroup {
    WallBuilder rows;
    std::uint32_t style = 0;
    std::optional<Heading> heading;
    Parting before = Parting::ListEnd;
    bool hasPauses = false;
    bool hasRules = false;

    const Givens* lengths = nullptr;

    int greatest() const { return greatestHeight(rows.order(), {}, lengths); }
    bool isWholeCorral() const { return rows.shiftCount() != 0 && rows.shiftCount() == rows.height(); }
};

template <class... Args>
Failure ambiguous(fmt::format_string<Args...> message, Args&&... args) {
    return badInput(message, std::forward<Args>(args)...).with(Remedy::StateHeight);
}

std::string linesOf(const WallBuilder& rows) {
    return rows.firstLine() == rows.lastLine() ? fmt::format("line {}", rows.firstLine())
                                               : fmt::format("lines {} to {}", rows.firstLine(), rows.lastLine());
}

std::string partingLines(std::size_t above, std::size_t below, Parting parting) {
    if (parting == Parting::OneBlankLine) return fmt::format("the blank line {}", above + 1);
    return below == above + 2 ? fmt::format("line {}", above + 1) : fmt::format("lines {} to {}", above + 1, below - 1);
}

Failure titleOrRow(std::size_t line, std::size_t other) {
    return badInput(
        "line {} is not written like line {}, and has another number of cells: if either is no row, put "
        "\"# \" before it",
        line, other);
}

class TypedReader {
public:
    TypedReader(Input& input, const WallReceiver& receiver, StatedHeight height)
        : rows_(input), receiver_(receiver), height_(height) {
        group_.lengths = held_.lengths = receiver.lengths.get();
    }

    void readAll() {
        while (rows_.peek().kind != TypedItem::Kind::End) {
            if (rows_.peek().kind == TypedItem::Kind::Shifts)
                readShifts(rows_.peek());
            else
                readRow();
            rows_.pop();
            if (receiver_.onSeries && !receiver_.lengths && group_.rows.height() == last_.height) readPlainWalls();
        }
        endGroup();
        release(held_);
        if (lastRowLine_ == 0 && rows_.sawText())
            throw badInput("no wall found: a wall is a row a line, with the lengths of its bricks set apart");
    }

private:
    // Two like walls in a row, as we write them, are likely to be followed by more.
    void readPlainWalls() {
        const WallBuilder& rows = group_.rows;
        const int order = rows.order();
        const int height = rows.height();
        const bool isWhole = height_.isGiven() ? height == height_.of(order, false) : height > 1;
        if (!isWhole || order != last_.order || group_.hasPauses || rows.shiftCount() != 0 || columns_.hasExtras() ||
            (group_.style != ' ' && group_.style != ','))
            return;
        Input* const input = rows_.inputAfterBlankLine();
        if (input == nullptr) return;
        plainWalls_.read(*input, order, height, char(group_.style), [this](const WallSeries& walls) {
            endGroup();
            release(held_);
            receiver_.onSeries(walls);
        });
    }

    Parting partingBefore(bool isRow) {
        const Gap gap = rows_.peek().gap;
        if (gap == Gap{}) return Parting::None;
        if (gap.endsList) return Parting::ListEnd;
        if (gap == Gap{.blankLines = 1}) return Parting::OneBlankLine;
        // A rule under the first row is a table's; one that first comes later parts two walls.
        group_.hasRules = group_.hasRules || (gap.hasRule && group_.rows.height() == 1);
        if (gap.blankLines > 0 || gap.hasTitle || (gap.hasRule && !group_.hasRules)) return Parting::Break;
        // A label over several rows is their title.
        if (gap.hasLabel && isRow && rows_.peek(1).kind == TypedItem::Kind::Row && rows_.peek(1).gap == Gap{})
            return Parting::Break;
        return Parting::Pause;
    }

    void readRow() {
        if (const TypedItem& next = rows_.peek(); next.kind == TypedItem::Kind::Row &&
                                                  (lastRowLine_ == 0 || next.gap != Gap{} || next.numbers[0] == 0) &&
                                                  !hasOwnLengths(receiver_.lengths.get()))
            columns_.recognise(rows_);
        const Parting parting = partingBefore(true);
        const TypedItem& row = rows_.peek();
        if (row.failure) {
            if (parting > Parting::Pause && group_.rows.height() == group_.greatest()) endGroup();
            throw Failure(*row.failure);
        }
        const std::span<const Number> lengths = columns_.lengthsOf(row);
        if (group_.rows.height() > 0 && endsGroup(parting, int(lengths.size()))) endGroup();
        if (group_.rows.height() == 0) {
            group_.style = row.style;
            group_.before = parting;
        } else {
            requireLikeGroup(row, int(lengths.size()), parting);
            group_.hasPauses = group_.hasPauses || parting != Parting::None;
        }
        if (row.heading) group_.heading = row.heading;
        group_.rows.addRow(lengths, lastRowLine_ = row.line);
    }

    bool endsGroup(Parting parting, int order) const {
        const WallBuilder& rows = group_.rows;
        if (parting == Parting::ListEnd || group_.isWholeCorral()) return true;
        if (height_.isGiven())
            return rows.height() == height_.of(rows.order(), false, group_.lengths) ||
                   (parting != Parting::None && order != rows.order());
        if (parting != Parting::Pause) return parting != Parting::None;
        return height_.kind == StatedHeight::Kind::Grouped || rows.height() == group_.greatest();
    }

    // A row with too many or too few bricks makes its wall ragged, unless it may be no row of that wall at all.
    void requireLikeGroup(const TypedItem& row, int order, Parting parting) const {
        const WallBuilder& rows = group_.rows;
        if (order == rows.order() || rows.isMisshapen()) return;
        if (row.style != group_.style) throw titleOrRow(rows.firstLine(), row.line);
        if (parting != Parting::None)
            throw ambiguous("line {} has {} bricks and line {} has {}: the rows could be one ragged wall or two walls",
                            row.line, order, rows.firstLine(), rows.order());
        if (rows.height() == 1 && rows.order() == 2 && order > 3 && std::ranges::count(rows.bricks(), order) != 0)
            throw badInput(
                "line {} could give the size of the wall below it or be a row: if it is no row, put \"# \" "
                "before it",
                rows.firstLine());
    }

    // Shifts stand below a corral's rows or above them.
    void readShifts(const TypedItem& shifts) {
        const Parting parting = partingBefore(false);
        const bool fitsAbove = group_.rows.shiftCount() == 0 &&
                               (parting <= Parting::Pause || int(shifts.numbers.size()) == group_.rows.height());
        const bool headsRows = rows_.peek(1).kind == TypedItem::Kind::Row && rows_.peek(1).gap == Gap{};
        if (!fitsAbove || (parting > Parting::Pause && parting != Parting::ListEnd && headsRows)) endGroup();
        group_.rows.setShifts(rows_.peek().numbers);
        shiftsLine_ = rows_.peek().line;
    }

    void endGroup() {
        const WallBuilder& rows = group_.rows;
        if (rows.height() == 0) return release(group_);
        if (height_.kind == StatedHeight::Kind::Unstated) requireUnambiguous();
        if (last_.height > 0 && last_.order != rows.order() && last_.style != group_.style &&
            group_.before != Parting::ListEnd && std::min(last_.height, rows.height()) == 1)
            throw titleOrRow(last_.line, rows.firstLine());
        last_ = {rows.order(), rows.height(), group_.style, rows.lastLine(), group_.hasPauses};

        release(held_);
        if (rows.height() < group_.greatest() && !group_.isWholeCorral() && !rows.isMisshapen())
            std::swap(group_, held_);
        else
            release(group_);
    }

    void requireUnambiguous() const {
        const WallBuilder& rows = group_.rows;
        if (group_.isWholeCorral() || rows.isMisshapen()) return;
        if (group_.hasPauses && rows.height() > group_.greatest())
            throw ambiguous(
                "{} are {} rows with comments or labels between them, and could be several walls or one "
                "that is too high",
                linesOf(rows), rows.height());
        if (group_.before == Parting::ListEnd || last_.order != rows.order()) return;
        if (group_.before == Parting::Pause && rows.height() < group_.greatest() &&
            (rows.height() == 1 || last_.hasPauses))
            throw ambiguous("{} could be a new wall, or make the one above too high", linesOf(rows));

        const WallBuilder& above = held_.rows;
        if (above.height() == 0 || above.height() + rows.height() > group_.greatest()) return;
        const bool isAsWeWrite = group_.before == Parting::OneBlankLine && above.height() == rows.height() &&
                                 rows.height() > 1 && !held_.hasPauses && !group_.hasPauses;
        if (!isAsWeWrite)
            throw ambiguous("the rows above and below {} ({} and {}) could be one wall or two",
                            partingLines(above.lastLine(), rows.firstLine(), group_.before), linesOf(above),
                            linesOf(rows));
    }

    void release(RowGroup& group) {
        const auto heading = std::exchange(group.heading, std::nullopt);
        if (heading && heading->number != Number(group.rows.order()) && heading->number != Number(group.rows.height()))
            throw loneNumber(heading->line);
        group.rows.finish(receiver_, shiftsLine_);
        group.hasPauses = group.hasRules = false;
    }

    // The group before this one, whether or not it is still held.
    struct Outline {
        int order = 0;
        int height = 0;
        std::uint32_t style = 0;
        std::size_t line = 0;
        bool hasPauses = false;
    };

    TypedRows rows_;
    TableColumns columns_;
    PlainWalls plainWalls_;
    const WallReceiver& receiver_;
    StatedHeight height_;
    RowGroup group_;
    RowGroup held_;
    Outline last_;
    std::size_t lastRowLine_ = 0;
    std::size_t shiftsLine_ = 0;
};

}  // namespace

void readTyped(Input& input, const WallReceiver& receiver, StatedHeight height) {
    TypedReader(input, receiver, height).readAll();
}

}  // namespace bricklayer
