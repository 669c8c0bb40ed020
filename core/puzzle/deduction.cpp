// The steps by which a person solves a puzzle. Each lays one brick that every answer has, so a puzzle that they
// finish has exactly one answer.
//
//   Easy     Only one row can reach a position, by one brick. Only one brick can lie at the end of a stretch.
//   Medium   A brick has only one place. The few ways to fill a stretch, or to reach a position, share a brick.
//   Hard     Of two or three bricks that could lie at an end, all but one lead to a dead end within three easy steps.

#include "core/puzzle/deduction.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "core/words.h"

namespace bricklayer {
namespace {

// The bricks that could lie at one end of a stretch.
std::vector<Pin> optionsAtEnd(const Board& board, const Pin& stretch, bool isLeft) {
    const Board::Row& row = board.rows()[stretch.row];
    std::vector<Pin> options;
    for (const int length : row.loose) {
        if (length > stretch.length || (!options.empty() && options.back().length == length)) continue;
        const Pin brick{stretch.row, isLeft ? stretch.start : stretch.end() - length, length};
        if (length == stretch.length ||
            (!board.isTaken(isLeft ? brick.end() : brick.start) && row.sums(length)[stretch.length - length]))
            options.push_back(brick);
    }
    return options;
}

template <class Look>
auto firstAtAnyEnd(const Board& board, Look look) -> decltype(look(Pin(), true)) {
    for (const Board::Row& row : board.rows())
        for (const Pin& stretch : row.stretches)
            for (const bool isLeft : {true, false})
                if (auto found = look(stretch, isLeft)) return found;
    return std::nullopt;
}

std::string placeInWords(const Pin& stretch, bool isLeft) {
    return isLeft ? fmt::format("begin at {}", stretch.start) : fmt::format("end at {}", stretch.end());
}

// The ways to fill a stretch with no joint on a taken position, for as long as there are few.
class Fillings {
public:
    Fillings(const Board& board, const Pin& stretch, int most)
        : board_(board), stretch_(stretch), most_(most), loose_(board.rows()[stretch.row].loose) {
        fill(stretch.start);
    }

    int count() const { return count_; }
    std::optional<Pin> brickOfAll() const {
        return count_ > most_ || inAll_.empty() ? std::nullopt : std::optional(inAll_.front());
    }

private:
    void fill(int position) {
        if (position == stretch_.end()) {
            if (count_++ == 0) inAll_ = laid_;
            std::erase_if(inAll_, [this](const Pin& brick) { return std::ranges::find(laid_, brick) == laid_.end(); });
            return;
        }
        for (int previous = 0; int& length : loose_) {
            const int end = position + length;
            if (count_ > most_ || end > stretch_.end()) return;
            if (length == 0 || std::exchange(previous, length) == length ||
                (end < stretch_.end() && board_.isTaken(end)))
                continue;
            laid_.push_back({stretch_.row, position, std::exchange(length, 0)});
            fill(end);
            length = laid_.back().length;
            laid_.pop_back();
        }
    }

    const Board& board_;
    Pin stretch_;
    int most_;
    std::vector<int> loose_;  // 0 while it is laid.
    std::vector<Pin> laid_;
    std::vector<Pin> inAll_;
    int count_ = 0;
};

// A row reaches a free position if its loose bricks add up to the distances from both ends of the stretch.
struct Reach {
    explicit Reach(const Board& board) : stretches(board.width()), rows(board.width(), 0) {
        for (const Board::Row& row : board.rows()) {
            const Board::Widths sums = row.sums();
            for (const Pin& stretch : row.stretches) {
                for (int position = stretch.start + 1; position < stretch.end(); ++position) {
                    if (board.isTaken(position) || !sums[position - stretch.start] || !sums[stretch.end() - position])
                        continue;
                    ++rows[position];
                    stretches[position] = stretch;
                }
            }
        }
        for (int position = 1; position < board.width(); ++position)
            if (!board.isTaken(position) && rows[position] == 0) unreached.push_back(position);
    }

    std::vector<Pin> stretches;  // By position: of the last row that reaches it.
    std::vector<int> rows;
    std::vector<int> unreached;
};

std::optional<Deduction> onlyBrickAtEnd(const Board& board) {
    return firstAtAnyEnd(board, [&](const Pin& stretch, bool isLeft) -> std::optional<Deduction> {
        const std::vector<Pin> options = optionsAtEnd(board, stretch, isLeft);
        if (options.size() != 1) return std::nullopt;
        const Pin& brick = options.front();
        if (brick.length == stretch.length)
            return Deduction{brick, Level::Easy,
                             fmt::format("only the {} can fill the gap from {} to {} in row {}", brick.length,
                                         stretch.start, stretch.end(), brick.row + 1)};
        return Deduction{brick, Level::Easy,
                         fmt::format("in row {} only the {} can {}: any other brick would line up with a joint, or "
                                     "leave a gap that nothing fills",
                                     brick.row + 1, brick.length, placeInWords(stretch, isLeft))};
    });
}

// It is easy if one brick is the only way there.
std::optional<Deduction> onlyRowAtPosition(const Board& board, Level level) {
    const Reach reach(board);
    if (std::ssize(reach.unreached) != board.sparePositions()) return std::nullopt;
    for (int position = 1; position < board.width(); ++position) {
        if (reach.rows[position] != 1) continue;
        const Pin& stretch = reach.stretches[position];
        for (const Pin& side : {Pin{stretch.row, stretch.start, position - stretch.start},
                                Pin{stretch.row, position, stretch.end() - position}}) {
            const std::optional<Pin> brick = Fillings(board, side, level == Level::Easy ? 1 : 6).brickOfAll();
            if (!brick || (level == Level::Easy && brick != side)) continue;
            return Deduction{
                *brick, level,
                fmt::format("only row {} can reach position {}{}, and it needs the {} from {} to {} for that",
                            stretch.row + 1, position, board.sparePositions() == 0 ? "" : ", which must be used now",
                            brick->length, brick->start, brick->end())};
        }
    }
    return std::nullopt;
}

std::optional<Deduction> onlyPlaceOfBrick(const Board& board) {
    for (const Board::Row& row : board.rows()) {
        for (const int length : row.loose) {
            const Board::Widths sums = row.sums(length);
            std::vector<Pin> places;
            for (const Pin& stretch : row.stretches) {
                for (Pin brick{stretch.row, stretch.start, length}; brick.end() <= stretch.end() && places.size() < 2;
                     ++brick.start) {
                    const auto suits = [&](int joint, int gap) {
                        return gap == 0 || (sums[gap] && !board.isTaken(joint));
                    };
                    if (suits(brick.start, brick.start - stretch.start) &&
                        suits(brick.end(), stretch.end() - brick.end()))
                        places.push_back(brick);
                }
            }
            if (places.size() == 1)
                return Deduction{places[0], Level::Medium,
                                 fmt::format("the {} of row {} has only one place left, from {} to {}", length,
                                             places[0].row + 1, places[0].start, places[0].end())};
        }
    }
    return std::nullopt;
}

std::optional<Deduction> brickOfEveryFilling(const Board& board) {
    return firstAtAnyEnd(board, [&](const Pin& stretch, bool isLeft) -> std::optional<Deduction> {
        if (!isLeft) return std::nullopt;
        const Fillings fillings(board, stretch, 4);
        const std::optional<Pin> brick = fillings.brickOfAll();
        if (!brick) return std::nullopt;
        return Deduction{
            *brick, Level::Medium,
            fmt::format("{} to fill row {} from {} to {} {} the {} from {} to {}",
                        fillings.count() == 1 ? "the only way" : fmt::format("all {} ways", fillings.count()),
                        brick->row + 1, stretch.start, stretch.end(), fillings.count() == 1 ? "has" : "have",
                        brick->length, brick->start, brick->end())};
    });
}

std::optional<std::string> deadEndAfter(Board board, const Pin& tried) {
    constexpr int mostStepsAhead = 3;
    board.lay(tried);
    for (int steps = 0;; ++steps) {
        if (const auto deadEnd = deadEndOf(board))
            return fmt::format("with the {} there{}, {}", tried.length,
                               steps == 0 ? "" : " and " + counted(steps, "easy step"), *deadEnd);
        const auto next = steps < mostStepsAhead ? nextDeduction(board, Level::Easy) : std::nullopt;
        if (!next) return std::nullopt;
        board.lay(next->brick);
    }
}

std::optional<Deduction> onlyBrickThatLasts(const Board& board) {
    return firstAtAnyEnd(board, [&](const Pin& stretch, bool isLeft) -> std::optional<Deduction> {
        constexpr std::size_t mostTried = 3;
        const std::vector<Pin> options = optionsAtEnd(board, stretch, isLeft);
        if (options.size() > mostTried) return std::nullopt;
        std::optional<Pin> lasting;
        std::vector<std::string> refutations;
        for (const Pin& option : options) {
            if (const auto refutation = deadEndAfter(board, option))
                refutations.push_back(*refutation);
            else if (std::exchange(lasting, option))
                return std::nullopt;
        }
        if (!lasting) return std::nullopt;
        return Deduction{*lasting, Level::Hard,
                         fmt::format("in row {} the {} must {}: {}", stretch.row + 1, lasting->length,
                                     placeInWords(stretch, isLeft), fmt::join(refutations, "; "))};
    });
}

}  // namespace

std::optional<Deduction> nextDeduction(const Board& board, Level hardest) {
    if (auto step = onlyRowAtPosition(board, Level::Easy)) return step;
    if (auto step = onlyBrickAtEnd(board); step || hardest == Level::Easy) return step;
    if (auto step = onlyPlaceOfBrick(board)) return step;
    if (auto step = onlyRowAtPosition(board, Level::Medium)) return step;
    if (auto step = brickOfEveryFilling(board); step || hardest == Level::Medium) return step;
    return onlyBrickThatLasts(board);
}

std::optional<std::string> deadEndOf(const Board& board) {
    if (const Reach reach(board); std::ssize(reach.unreached) > board.sparePositions())
        return fmt::format("no row can reach {} {}", reach.unreached.size() == 1 ? "position" : "the positions",
                           fmt::join(reach.unreached, ", "));
    return firstAtAnyEnd(board, [&](const Pin& stretch, bool isLeft) -> std::optional<std::string> {
        if (!optionsAtEnd(board, stretch, isLeft).empty()) return std::nullopt;
        return fmt::format("no brick of row {} can {}", stretch.row + 1, placeInWords(stretch, isLeft));
    });
}

std::optional<Level> levelOf(Board board) {
    Level hardest = Level::Easy;
    while (const auto step = nextDeduction(board)) {
        hardest = std::max(hardest, step->level);
        board.lay(step->brick);
    }
    return board.isFull() ? std::optional(hardest) : std::nullopt;
}

}  // namespace bricklayer
