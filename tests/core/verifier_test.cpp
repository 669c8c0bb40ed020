#include <random>

#include "core/find/native_search.h"
#include "tests/support/suite.h"

namespace bricklayer::test {

class VerifierTest : public QObject {
    Q_OBJECT

private slots:
    void acceptsValidWalls() {
        QCOMPARE(flawOf(wallOf({{1, 2, 4, 3}, {2, 4, 3, 1}, {4, 1, 3, 2}}).view()), "");
        QCOMPARE(flawOf(wallOf({{2, 1, 3}, {3, 1, 2}}, {0, 1}).view()), "");
        QCOMPARE(flawOf(wallOf({{1, 2}, {2, 1}}).view(), {.symmetric = true, .balanced = true}), "");
    }

    void namesEachKindOfFlaw() {
        QCOMPARE(flawOf(wallOf({{1, 2, 4, 3}, {2, 1, 3, 4}}).view()), "rows 1 and 2 meet at position 3");
        QCOMPARE(flawOf(wallOf({{1, 2, 3}, {2, 2, 3}}).view()), "row 2 is no permutation of 1..3: it has 2 twice");
        QCOMPARE(flawOf(wallOf({{0, 2, 3}}).view()), "row 1 is no permutation of 1..3: it has 0");
        QCOMPARE(flawOf(wallOf({{1, 2, 67}}).view()), "row 1 is no permutation of 1..3: it has 67");
        QCOMPARE(flawOf(wallOf({{1, 2, 4}}).view()), "row 1 is no permutation of 1..3: it has 4");
        QCOMPARE(flawOf(wallOf({{1, 2, 3}, {2, 3}}).view()), "its bricks do not make whole rows");
        QCOMPARE(flawOf(WallView()), "its bricks do not make whole rows");
        QCOMPARE(flawOf(wallOf({{1, 2, 3}, {2, 3, 1}}, {0}).view()), "it has 2 rows but 1 shifts");
    }

    void namesTheLeftmostClash() {
        QCOMPARE(flawOf(wallOf({{1, 4, 2, 3}, {3, 4, 1, 2}, {3, 1, 2, 4}}).view()), "rows 2 and 3 meet at position 3");
    }

    void corralsWrapAround() {
        QCOMPARE(flawOf(wallOf({{2, 1, 3}, {3, 2, 1}}, {0, 1}).view()), "rows 1 and 2 meet at position 0");
        QCOMPARE(flawOf(wallOf({{2, 1, 3}, {3, 1, 2}}, {6, 13}).view()), "");
        QCOMPARE(flawOf(wallOf({{1, 2, 3}}).view(), {.corral = true}), "it has 1 rows but 0 shifts");
    }

    void variantsMatchTheTableOfKnownAnswers() {
        int symmetric = 0;
        int balanced = 0;
        for (const auto& rows : bruteForce(6, 4)) {
            const Wall wall = wallOf({rows.begin(), rows.end()});
            QCOMPARE(flawOf(wall.view()), "");
            symmetric += flawOf(wall.view(), {.symmetric = true}).isEmpty() ? 1 : 0;
            balanced += flawOf(wall.view(), {.balanced = true}).isEmpty() ? 1 : 0;
        }
        QCOMPARE(symmetric, 56);
        QCOMPARE(balanced, 33);
        VERIFY_CONTAINS(flawOf(wallOf({{1, 2, 3}}).view(), {.balanced = true}), "leaves 3 of the positions free");
    }

    // Every position is taken, so a joint that moves must land on another.
    void rejectsAnyFlipInAFullWall() {
        std::mt19937 random(1);
        for (int order = 4; order <= 80; order += 2) {
            Wall wall = findFirstWall(tallest(order), order);
            const auto row = wall.row(int(random() % wall.view().height()));
            const std::size_t place = random() % (order - 1);
            std::swap(row[place], row[place + 1]);
            VERIFY_CONTAINS(flawOf(wall.view()), "meet at position");
        }
    }

    void impossibleProblemsGetTheReason() {
        const auto reason = [](const Problem& problem) { return failureOf([&] { requireSolvable(problem); }); };
        VERIFY_CONTAINS(reason({10, 7}), "63 joints, and there are only 54 positions");
        VERIFY_CONTAINS(reason({10, 6, {.corral = true}}), "The greatest height is 5");
        VERIFY_CONTAINS(reason({8, 5, {.symmetric = true}}), "rows come in pairs");
        VERIFY_CONTAINS(reason({7, 4, {.balanced = true}}), "even order");
        VERIFY_CONTAINS(reason({5, 3, {.corral = true, .balanced = true}}), "no balanced corral has height 3");
    }
};

const bool hasVerifierTest = addSuite<VerifierTest>("verifier");

}  // namespace bricklayer::test

#include "verifier_test.moc"
