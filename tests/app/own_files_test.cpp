#include <QImage>
#include <QTest>

#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "tests/support/walls.h"

namespace bricklayer::test {

// Files of walls with their own lengths, with pins, or only partly laid.
class OwnFilesTest : public QObject {
    Q_OBJECT

private slots:
    void verifyChecksStatedLengths() {
        writeFile("own.txt", "2 5 3 70000\n3 70000 2 5\n");
        expect("bricklayer verify own.txt --bricks 70000,5,3,2", 0, "valid, bricks 2,3,5,70000, height 2, of at most");
        expect("bricklayer verify own.txt --bricks 2,3,7,70000", 1,
               "row 1 has the length 5, which is not among 2,3,7,70000");
        expect("bricklayer verify own.txt --bricks 2,3,5", 1, "row 1 has 4 bricks, not 3");
        expect("printf '2 3 5\\n5 3 2\\n' | bricklayer verify - --bricks 2,3,5", 1, "rows 1 and 2 meet at position 5");
        expect("printf '2 3 5\\n3 5 2\\n' | bricklayer verify -", 1, "--bricks checks walls of other lengths");
        expect("echo 1 2 2 2 | bricklayer verify - --bricks 1,1,2,2", 1, "row 1 has the length 2 more than 2 times");
    }

    void badLengthsAreRefused() {
        expect("bricklayer verify - --bricks 1,0,2", 2, "from 1 to 10,000,000, not \"0\"");
        expect("bricklayer verify - --bricks 7", 2, "2 to 2,000 bricks, not 1");
        expect("bricklayer verify - --bricks $(seq -s, 2001)", 2, "not 2,001");
        expect("bricklayer verify - --bricks 9999999,2", 2, "10,000,001 wide");
    }

    void everyFormatKeepsOwnLengths() {
        writeFile("own.txt", "1 1 70000 3\n3 1 1 70000\n");
        for (const QString ending : {"csv", "json", "yaml", "nrrd"})
            QCOMPARE(shell(QString("bricklayer export own.txt -o o.%1 && bricklayer export o.%1").arg(ending)).out,
                     contentsOf("own.txt"));
        expect("bricklayer verify o.json o.yaml", 0, "valid, bricks 1,1,3,70000");
        expect("bricklayer verify o.json --bricks 1,2,3,4", 1, "its lengths are stated as 1,1,3,70000");
        // The first column does not number these rows.
        QCOMPARE(shell("printf '1 1 2 3\\n2 3 1 1\\n' | bricklayer export -").out, "1 1 2 3\n2 3 1 1\n");
        expect("bricklayer export own.txt -o o.png", 0, "wrote o.png");
    }

    void jsonPinsAreChecked() {
        const auto verify = [](const QString& pins) {
            return R"(echo '{"rows": [[1,2,3,4],[2,3,4,1]], "pins": )" + pins + "}' | bricklayer verify -";
        };
        expect(verify("[[1,3,3],[2,0,2]]"), 0, "with its 2 pins");
        expect(verify("[[2,2,4]]"), 1, "row 2 lacks its pinned 4 at 2");
        expect(verify("[[3,0,4]]"), 1, "row 3 lacks its pinned 4 at 0");
        expect(verify("[[2,0,3],[2,2,4]]"), 2, "row 2 has pins that overlap: the 3 at 0 and the 4 at 2");
        expect(verify("[[2,0,9]]"), 2, "row 2 has the length 9, which is not among 1 to 4");
        expect(verify("[[2,0,0]]"), 2, "row 2 has the length 0");
        expect(verify("[[2,0]]"), 2, "row, start and length");
    }

    void aPartialWallIsNotValid() {
        expect("printf '3 ?7\\n?10\\n' | bricklayer verify -", 1, "only partly laid, with 1 brick");
        expect(R"(echo '{"order": 4, "pins": [[1,0,3]]}' | bricklayer verify -)", 1, "only partly laid");
    }
};

const bool hasOwnFilesTest = addSuite<OwnFilesTest>("own_files");

}  // namespace bricklayer::test

#include "own_files_test.moc"
