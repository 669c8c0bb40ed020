#include "core/puzzle/puzzle.h"

#include <QTest>
#include <functional>
#include <map>

#include "core/puzzle/hint.h"
#include "tests/support/suite.h"
#include "tests/support/walls.h"

namespace bricklayer::test {

class PuzzleTest : public QObject {
    Q_OBJECT

    using Joints = std::bitset<128>;

    // Every way to fill one row, as its joints. With the next, it shares no code with the product.
    static std::vector<Joints> waysOfRow(const Problem& problem, int row) {
        Joints others;
        std::map<int, int> pinAt;
        unsigned pinned = 0;
        for (const Pin& pin : problem.givens->pins()) {
            if (pin.row != row)
                others.set(pin.start).set(pin.end());
            else
                pinned |= 1U << (pinAt[pin.start] = pin.length);
        }
        others.reset(problem.width());
        std::vector<Joints> ways;
        const std::function<void(int, unsigned, Joints)> extend = [&](int position, unsigned used, Joints joints) {
            if (position == problem.width()) return ways.push_back(joints.reset(position));
            const auto pin = pinAt.lower_bound(position);
            for (int length = 1; length <= problem.order; ++length) {
                const bool isPin = pin != pinAt.end() && pin->first == position;
                const bool fits = isPin ? length == pin->second
                                        : ((used | pinned) >> length & 1) == 0 &&
                                              (pin == pinAt.end() || position + length <= pin->first);
                if (fits && !others[position + length])
                    extend(position + length, used | 1U << length, Joints(joints).set(position + length));
            }
        };
        extend(0, 0, {});
        return ways;
    }

    static int answers(std::vector<std::vector<Joints>> rows) {
        if (rows.empty()) return 1;
        std::ranges::sort(rows, std::greater(), &std::vector<Joints>::size);
        int count = 0;
        for (const Joints& way : rows.back()) {
            std::vector<std::vector<Joints>> rest(rows.begin(), rows.end() - 1);
            for (auto& ways : rest) std::erase_if(ways, [&](const Joints& other) { return (other & way).any(); });
            count += answers(rest);
        }
        return count;
    }

private slots:
    void eachHasOneAnswerAndItsLevel() {
        for (int order = 4; order <= 12; ++order) {
            for (const Level level : {Level::Easy, Level::Medium, Level::Hard}) {
                const PuzzleSet puzzles = makePuzzles(order, level, order, 3);
                QVERIFY(puzzles.level == level || order == 4);
                for (const PartialWall& puzzle : puzzles.walls) {
                    std::vector<std::vector<Joints>> rows(puzzle.problem.height);
                    for (int row = 0; row < puzzle.problem.height; ++row) rows[row] = waysOfRow(puzzle.problem, row);
                    QCOMPARE(answers(rows), 1);
                    QVERIFY(levelOf(Board(puzzle.problem, puzzle.allBricks())) == puzzles.level);
                    QVERIFY(puzzle.allBricks().size() < 0.65 * double(puzzle.problem.brickCount()));
                }
            }
        }
    }

    void hintsLeadToTheAnswer() {
        for (const int order : {5, 8, 11}) {
            PartialWall puzzle = makePuzzles(order, Level::Hard, 1).walls.front();
            const Wall answer = answerTo(puzzle).value_or(Wall());
            for (Hint hint = hintFor(puzzle); hint.brick; hint = hintFor(puzzle)) {
                const Pin brick = hint.brick.value_or(Pin());
                QVERIFY(!hint.isMistake && !hint.text.starts_with("no step"));
                QCOMPARE(std::ranges::count(bricksOfRow(answer.view(), brick.row), brick), 1);
                puzzle.laid.push_back(brick);
            }
            QCOMPARE(puzzle.allBricks().size(), puzzle.problem.brickCount());
        }
    }

    void aHintGivesItsReasonOrTheFirstMistake() {
        // Rows 1 2 3 4, 2 3 4 1 and 4 3 1 2.
        PartialWall puzzle{{4, 3, {}, Givens::ofOrder(4)->withPins({{0, 6, 4}, {0, 1, 2}, {1, 5, 4}})}};
        VERIFY_CONTAINS(hintFor(puzzle).text.c_str(), "only row 3 can reach position 8");
        puzzle.laid = {{0, 0, 1}, {2, 0, 3}, {1, 9, 1}};
        const Hint hint = hintFor(puzzle);
        QVERIFY(hint.isMistake && hint.brick == puzzle.laid[1]);
        QCOMPARE(hint.text, "the 3 in row 3 is wrong: it lines up with row 1 at position 3");
    }
};

const bool hasPuzzleTest = addSuite<PuzzleTest>("puzzle");

}  // namespace bricklayer::test

#include "puzzle_test.moc"
