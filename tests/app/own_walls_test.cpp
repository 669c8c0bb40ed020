#include <QTest>

#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "tests/support/walls.h"

namespace bricklayer::test {

class OwnWallsTest : public QObject {
    Q_OBJECT

private slots:
    void knownHeightsAndCounts() {
        for (const auto& [bricks, height, walls] :
             {std::tuple("1,2,3,5", 3, "24\n"), {"1,2,3,5,8", 4, "828\n"}, {"2,3,5,7,11", 5, "200\n"}}) {
            const ShellResult count = shell(QString("bricklayer count --bricks %1").arg(bricks));
            QCOMPARE(count.out, walls);
            VERIFY_CONTAINS(count.err, QString("height %1 is the greatest, proved by").arg(height));
            QCOMPARE(shell(QString("bricklayer enumerate --bricks %1 | bricklayer verify - --bricks %1 | grep -c ': "
                                   "valid.*height %2'")
                               .arg(bricks)
                               .arg(height))
                         .out,
                     walls);
        }
        expect("bricklayer find --bricks 1,2,3,5 --walls 99 --format none", 0, "these are all the walls");
        expect("bricklayer find --bricks 1,2,3,5 --height 4", 2, "enough positions for 3 rows");
        expect("bricklayer find --bricks 3,1,2,4", 0, "height 3 is the greatest, proved by counting");
    }

    void largerLengthsAreSearched() {
        expect("bricklayer find --bricks 2,3,5,7,11,13,17,19,23,29,31,37 --format json | bricklayer verify -", 0,
               "height 12, the greatest");
        expect(
            "bricklayer find --bricks $(seq -s, 1000 7 1300) --height 20 --corral --format json | bricklayer verify -",
            0, "valid corral");
        QCOMPARE(shell("bricklayer find --bricks $(seq -s, 2 31) --height 14 --walls 50 --seed 4 --threads 1").out,
                 shell("bricklayer find --bricks $(seq -s, 2 31) --height 14 --walls 50 --seed 4 --threads 3").out);
        expect("bricklayer find --bricks 1,99999 --corral --height 50 --format json | bricklayer verify -", 0,
               "valid corral");
        expect("bricklayer find --bricks 1,2,4 --device cpu", 2, "runs only natively");
    }

    void aPartialWallIsCompleted() {
        expect(
            "seq -s ' ' 60 > first.txt; bricklayer find 60 --from first.txt -o w.txt && head -1 w.txt | cmp - "
            "first.txt && bricklayer verify w.txt",
            0, "height 31, the greatest");
        const QString walls = shell("bricklayer enumerate 6 | grep -cE '^3 (1 6|6 1|2 4 1|[124] [124] [124]) 5 '").out;
        for (const QByteArray& typed : QList<QByteArray>{
                 "3 ?7 5 ?", "\xef\xbb\xbf# Mine\r\nRow 1: 3, ?7, 5, ?6\r\n?\r\n", "\"3\";\"?7\";5;?\n"}) {
            writeFile("part.txt", typed);
            QCOMPARE(shell("bricklayer count 6 --from part.txt").out, walls);
            QCOMPARE(shell("bricklayer enumerate 6 --from part.txt --format none").out, walls);
        }
        expect("bricklayer find 6 --from part.txt -o w.json && bricklayer verify w.json", 0, "with its 2 pins");
        QCOMPARE(shell("bricklayer count --from w.json").out, walls);
    }

    void noCompletionIsSaidOnlyWithAProof() {
        const auto find = [](const QString& rows) { return "printf '" + rows + "' | bricklayer find 6 --from -"; };
        expect(find("1 2 ?\\n3 ?"), 1, "no completion exists: the pins of rows 1 and 2 meet at position 3");
        expect(find("1 ?1 4 ?"), 1, "loose bricks of row 1 cannot fill");
        expect(find(R"(2 ?\n3 ?\n4 ?\n5 ?)"), 1, "every way to a wall of height 4 was tried");
        expect("printf '? %s\\n' {2..8} | bricklayer find 12 --from -", 1, "no completion exists");
    }

    void badPartialWallsNameTheRow() {
        const auto find = [](const QString& row) { return "printf '1 ?\\n" + row + "' | bricklayer find 6 --from -"; };
        expect(find("9 ?"), 2, "row 2 has the length 9, which is not among 1 to 6");
        expect(find("2 ?5 2 ?"), 2, "row 2 has the length 2 more than once");
        expect(find("2 ?5 3"), 2, "row 2 adds up to 10, and the wall is 21 wide");
        expect(find("2 ?25 ?"), 2, "row 2 has two open stretches");
        expect(find("2 0 ?"), 2, "row 2 has a length of 0");
        expect(find("? 2 ?"), 2, "row 2 has two bare");
        expect(find("2 x ?"), 2, "row 2 has \"x\"");
        expect(find(R"(2 ?\n3 ?\n4 ?\n5 ?)"), 2, "row 5 has a pin, and the wall is only 4 rows high");
    }

    void everyKindIsListedAndCounted() {
        QCOMPARE(shell("bricklayer enumerate 7 --symmetric | bricklayer verify - --symmetric | grep -c ': valid'").out,
                 "1522\n");
        QCOMPARE(shell("bricklayer enumerate 8 --balanced | bricklayer verify - --balanced | grep -c ': valid'").out,
                 "3368\n");
        QCOMPARE(shell("bricklayer enumerate 5 --corral | bricklayer verify - --corral | grep -c ': valid'").out,
                 shell("bricklayer count 5 --corral").out);
        QCOMPARE(shell("bricklayer count 4..6").out,
                 "n\theight\tcount\tstandard error\n4\t3\t8\texact\n5\t3\t1040\texact\n6\t4\t2184\texact\n");
        expect("bricklayer count 13..13 --time-limit 0.2", 0, "n = 13 is estimated (an exact count is too long");
        expect("bricklayer count --bricks 2,3,5,7,11,13,17,19,23,29,31,37", 3, "too large to finish");
    }

    void aRunWithOwnLengthsIsResumed() {
        for (const QString job : {"find --bricks $(seq -s, 2 15) --height 7 --walls 30000 --seed 1",
                                  "enumerate --bricks 1,2,3,4,6,8 --walls 400000"}) {
            expect("rm -f whole.txt* parts.txt*; bricklayer " + job + " -o whole.txt", 0, "");
            expect("bricklayer " + job + " -o parts.txt --time-limit 0.05; test -e parts.txt.checkpoint", 0, "");
            expect("bricklayer " + job + " -o parts.txt --resume && cmp whole.txt parts.txt", 0, "going on after");
        }
    }
};

const bool hasOwnWallsTest = addSuite<OwnWallsTest>("own_walls");

}  // namespace bricklayer::test

#include "own_walls_test.moc"
