#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace bricklayer::test {

class VerifyTest : public QObject {
    Q_OBJECT

    static QString quoted(const QString& path) { return "'" + path + "'"; }

private slots:
    void typedWallsGiveTheirExpectedResults() {
        // The table describes these messages instead of quoting them.
        const QMap<QString, QString> patterns{{"a clash in row 4", "rows . and 4 meet"},
                                              {"the blank lines, and --height", "blank line 2 .*--height"},
                                              {"line 2, and --height", "lines 2 to 3 .*--height"}};
        const QStringList lines =
            QString(contentsOf(fixturePath("as-typed/EXPECTED.tsv"))).split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), QDir(fixturePath("as-typed")).entryList(QDir::Files).size());
        for (const QString& line : lines.mid(1)) {
            const QStringList cells = line.split('\t');
            const QString file = quoted(fixturePath("as-typed/" + cells[0]));
            const ShellResult result = shell("bricklayer verify " + file);
            QVERIFY2(result.exitCode == cells[1].toInt(), qPrintable(cells[0] + ": " + result.out + result.err));
            if (cells[1] == "0")
                QCOMPARE(outcomeOf(shell("bricklayer export " + file).out.toStdString()), cells[2]);
            else
                VERIFY_CONTAINS(result.out + result.err, QRegularExpression(patterns.value(cells[2], cells[2])));
        }
    }

    void filesSavedByVersion1OpenWhole() {
        const QFileInfoList files = QDir(fixturePath("saved-by-1.0.0")).entryInfoList(QDir::Files);
        QCOMPARE(files.size(), 14);
        for (const QFileInfo& file : files) {
            const QString arguments = quoted(file.filePath()) + (file.fileName() == "rows.txt" ? " --height 1" : "");
            expect("bricklayer verify " + arguments, 0, "wall 1: valid");
            QCOMPARE(shell("bricklayer export " + arguments + " --format " + file.suffix()).out,
                     contentsOf(file.filePath()));
        }
        expect("bricklayer verify " + quoted(fixturePath("saved-by-1.0.0/rows.txt")), 2, "--height");
    }

    void publishedWallsAreValid() {
        const QFileInfoList files = QDir(sharedPath("walls/published")).entryInfoList(QDir::Files);
        if (files.isEmpty()) QSKIP("the published walls are not beside the project");
        for (const QFileInfo& file : files) {
            const bool isCertificate = file.suffix() == "yaml";
            expect("bricklayer verify " + quoted(file.filePath()) + (isCertificate ? " --balanced" : ""), 0,
                   ", the greatest");
            QCOMPARE(shell("bricklayer export " + quoted(file.filePath()) + (isCertificate ? " --format yaml" : ""))
                         .out.trimmed(),
                     contentsOf(file.filePath()).trimmed());
        }
    }

    void aStatedHeightJoinsRowsAndIsRequired() {
        const QString spaced = quoted(fixturePath("as-typed/double-spaced.txt"));
        expect("bricklayer verify --height greatest " + spaced, 1, "rows 1 and 4 meet");
        expect("bricklayer verify --height 3 " + spaced, 1,
               "wall 2: not valid, n = 6, height 1: the height should be 3");
        expect("bricklayer export --height 3 " + spaced, 0, "wall 2 has 1 row");
        expect("bricklayer find 9 --height 4 --format json | bricklayer verify --height greatest -", 1, "should be 5");
        expect("bricklayer find 8 --corral --walls 2 | bricklayer verify --height greatest -", 0,
               "wall 2: valid corral");
        expect("bricklayer find 8 --symmetric --walls 2 | bricklayer verify --symmetric --height greatest -", 0,
               "wall 2: valid");
        expect("bricklayer verify --height tall " + spaced, 2, "--height must be");
    }

    void aRaggedWallHidesNoLaterVerdict() {
        writeFile("ragged.txt", "1 2 3\n2 1\n\n1 2 3\n2 3 1\n");
        writeFile("ragged.json", R"([{"rows": [[1, 2, 3], [2, 1]]}, {"rows": [[1, 2, 3], [2, 3, 1]]}])");
        for (const QString file : {"ragged.txt", "ragged.json"}) {
            expect("bricklayer verify " + file, 1, "wall 1: not valid: line");
            expect("bricklayer verify " + file, 1, "wall 2: valid");
            expect("bricklayer export " + file, 1, "has 2 bricks");
            expect("bricklayer export --wall 2 " + file, 0, "2 3 1");
        }
    }

    void anEmptyShardReads() {
        for (const QString file : {"empty.txt", "empty.json"}) {
            expect("bricklayer enumerate 2 --shard 1/2 -o " + file + " && bricklayer verify " + file, 0, "no walls");
            expect("bricklayer export " + file + " --format json", 0, "\"walls\"");
            expect("bricklayer export " + file + " -o none.png", 2, "no walls");
        }
    }
};

const bool hasVerifyTest = addSuite<VerifyTest>("verify");

}  // namespace bricklayer::test

#include "verify_test.moc"
