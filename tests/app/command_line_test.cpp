#include <QImage>

#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace bricklayer::test {

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void standardOutputCarriesOnlyResults() {
        QCOMPARE(parseWalls(shell("bricklayer find 12 --walls 3 --verbose --timing").out.toStdString()).size(), 3U);
        QCOMPARE(shell("bricklayer find 12 --walls 9 --format none").out, "9\n");
        QCOMPARE(shell("bricklayer enumerate 4 --format none").out, "8\n");
        QCOMPARE(shell("bricklayer count 6 --up-to-mirror").out, "1120\n");
        QCOMPARE(shell("bricklayer find 9 | bricklayer verify -").out,
                 "-: wall 1: valid, n = 9, height 5, the greatest\n");
    }

    // If one of these changes, so does what a seed gives: that needs a new version, and a line in the changelog.
    void seedsGiveTheWallsOfThisVersion() {
        QCOMPARE(BRICKLAYER_VERSION, "1.1.0");
        for (const auto& [job, hash] : std::initializer_list<std::pair<QString, QString>>{
                 {"7 --walls 500", "b1ace1472f07bdbe"},
                 {"20 --walls 300", "8cf430ed72369fa3"},
                 {"41 --corral --walls 20", "751c69819fae64af"},
                 {"30 --symmetric --walls 20", "d2c0534a29fd45dd"},
                 {"16 --balanced --walls 3", "4ce4d028d0c15c0f"},
                 {"100 --walls 10", "a0152df7cbb32ded"},
                 {"175 --corral --walls 5", "9a0de9e7dd3065c8"},
                 {"150 --symmetric --walls 3", "7693e54023c4f770"},
                 {"601 --height 200", "894057a2957ec774"},
             })
            expect("bricklayer find " + job + " --seed 1 | sha256sum", 0, hash);
    }

    void helpAndReports() {
        expect("bricklayer --help", 0, "enumerate");
        expect("bricklayer --version", 0, BRICKLAYER_VERSION);
        expect("bricklayer", 2, "no display");
        expect("bricklayer devices --self-test", 0, "Self-test: passed");
        expect("bricklayer enumerate 6 --verbose --format none", 0, "Request queue 0: unused");
        expect("bricklayer enumerate 6 --verbose --format none", 0, "Local memory");
        expect("bricklayer enumerate 6 --timing --format none", 0, "Driver start and build");
        expect("bricklayer find 4 --walls 9", 0, "no new walls found");
        expect("bricklayer count 7 --estimate --time-limit 0.2", 0, "+/-");
        for (const QString none : {"4 --symmetric", "7 --balanced"})
            expect("timeout 60 bricklayer count " + none + " --estimate --time-limit 1000", 0, "0 +/- 0\n");
    }

    void badUsageGetsTheReason() {
        for (const char* const order : {"0", "1", "20001", "abc", "2.5"})
            expect(QString("bricklayer find ") + order, 2, "from 2 to 20,000");
        expect("bricklayer find 10 --height 7", 2, "only 54 positions");
        expect("bricklayer find 10 --workgroup-size 100000", 2, "above the limit of");
        expect("bricklayer find 10 --device 99", 2, "no device 99");
        expect("bricklayer find 10 --device fast", 2, "unknown device");
        expect("bricklayer find 10 --shard 3/3", 2, "from 0 to 2");
        expect("bricklayer find 10 --time-limit -1", 2, "seconds");
        expect("bricklayer find 10 -o wall.bmp", 2, "unknown format");
        expect("bricklayer find 10 --walls 2 -o wall.yaml", 2, "holds one wall");
        expect("bricklayer find 100 --balanced --time-limit 1", 2, "far beyond the search's reach");
        expect("bricklayer find 60 --balanced --time-limit 0.01", 1, "may take hours or days");
        expect("bricklayer enumerate 11", 2, "up to n = 10. `bricklayer find`");
        expect("bricklayer fnid 10", 2, "neither a command nor a file");
        expect("bricklayer verify missing.txt", 2, "cannot read missing.txt");
    }

    void theAnswerCanBeNo() {
        expect("printf '1 2 3\\n2 2 3\\n' | bricklayer verify -", 1, "row 2 is no permutation");
        expect("bricklayer find 9 | bricklayer verify --balanced -", 1, "not balanced");
        expect("bricklayer find 20000 --time-limit 0.05", 1, "nothing found in time");
    }

    void tooLittleMemoryIsSaidBeforeTheSearch() {
        expect("ulimit -v 450000; bricklayer find 20000", 3, "too little memory");
        expect("ulimit -v 16000000; bricklayer count 12", 3, "even in parts");
    }

    void withNoDriver() {
        const QString none = "mkdir -p none; export OCL_ICD_VENDORS=$PWD/none; ";
        expect(none + "bricklayer find 20 --walls 5 --device opencl", 0, "install pocl-opencl-icd");
        expect(none + "bricklayer devices", 0, "install pocl-opencl-icd");
        expect(none + "bricklayer enumerate 4", 3, "install pocl-opencl-icd");
        expect("OCL_ICD_VENDORS=pocl.icd POCL_CACHE_DIR=/dev/null/cache bricklayer enumerate 4", 3, "POCL_CACHE_DIR");
    }

    void exportConvertsEveryWallOrTheChosenOne() {
        expect("bricklayer find 7 --corral --walls 3 -o three.txt", 0, "seed");
        QCOMPARE(
            shell("bricklayer export three.txt --format json | bricklayer export - --format csv | bricklayer export -")
                .out,
            contentsOf("three.txt"));
        expect("bricklayer export three.txt -o one.nrrd", 2, "--wall 1");
        QVERIFY(!QFile::exists("one.nrrd"));
        expect("bricklayer export three.txt --wall 4 -o one.nrrd", 2, "the file has 3 walls");
        expect("bricklayer export three.txt --wall 2 -o one.nrrd && bricklayer verify one.nrrd", 0, "valid corral");
        expect("bricklayer export three.txt -o p.svg && ls p-3.svg", 0, "wrote p-1.svg to p-3.svg");
        expect("bricklayer export three.txt --width 900000 -o huge.png", 2, "900,000 ×");
        const QString svg = "bricklayer export three.txt --wall 1 --format svg";
        QVERIFY(shell(svg).out.count("<text") > 20);
        const QString bare = shell(svg + " --no-labels --no-guides").out;
        QVERIFY(bare.contains("</svg>") && !bare.contains("<text"));
        expect("iconv -t UTF-16 three.txt | bricklayer verify -", 0, "wall 3: valid corral");
    }

    void anyFileNameWorks() {
        for (const QString name : {":colon", "$'latin\\xe9'", "'[1, 2] ü'"}) {
            expect(QString("bricklayer find 6 -o %1.txt && test -s %1.txt && bricklayer verify %1.txt").arg(name), 0,
                   ": valid");
            expect(QString("bricklayer export %1.txt -o %1.png && test -s %1.png && rm %1.*").arg(name), 0, "wrote");
        }
    }

    void aPictureTellsHowToMakeItsWallAgain() {
        QCOMPARE(shell("bricklayer find 14 --symmetric --walls 4 -o four.json && bricklayer export four.json --wall 4 "
                       "-o last.png")
                     .exitCode,
                 0);
        const QString command = QImage("last.png").text("Description").section(": ", 1);
        VERIFY_CONTAINS(command, "--symmetric --seed");
        QCOMPARE(shell(command).out, shell("bricklayer export four.json --wall 4").out);
    }
};

const bool hasCommandLineTest = addSuite<CommandLineTest>("command_line");

}  // namespace bricklayer::test

#include "command_line_test.moc"
