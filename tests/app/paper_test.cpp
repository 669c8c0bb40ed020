#include <QImage>
#include <QRegularExpression>
#include <QTest>

#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "tests/support/walls.h"

namespace bricklayer::test {

class PaperTest : public QObject {
    Q_OBJECT

    static int occurrences(const QString& file, const QString& pattern) {
        return int(QString(contentsOf(file)).count(QRegularExpression(pattern)));
    }

private slots:
    void aPuzzleReadsBackFromEachFormat() {
        for (const QString ending : {"txt", "csv", "json"}) {
            expect("bricklayer puzzle 9 --level hard --seed 5 -o p." + ending, 0, "seed 5, hard");
            QCOMPARE(shell("bricklayer count --from p." + ending).out, "1\n");
            QCOMPARE(shell("bricklayer export p." + ending).out, contentsOf("p.txt"));
        }
        expect("bricklayer puzzle 13", 2, "from 4 to 12");
        expect("bricklayer puzzle 6 --level odd", 2, "easy, medium or hard");
        expect("bricklayer puzzle 6 --paper a4", 2, "are pictures");
        expect("bricklayer puzzle 6 --walls 2 | bricklayer find --from -", 2, "several walls");
    }

    void aWorksheetHasItsTitleRuleAndAnswers() {
        if (!hasProgram("pdftotext")) QSKIP("needs poppler-utils");
        expect(
            "bricklayer puzzle 6 --walls 4 --level easy --paper letter --per-page 2 --title 'Class 7b' -o sheet.pdf && "
            "pdfinfo sheet.pdf",
            0, "(letter)");
        const QStringList pages = shell("pdftotext sheet.pdf -").out.split('\f', Qt::SkipEmptyParts);
        QCOMPARE(pages.size(), 3);
        for (const char* const words : {"Class 7b", "No two joints may line up", "Puzzle 4 (easy)", "Page 2 of 3"})
            VERIFY_CONTAINS(pages[1], words);
        VERIFY_CONTAINS(pages[2], "Class 7b: answers");
    }

    void sheetsAndPostersTakeTheirPages() {
        if (!hasProgram("pdfinfo")) QSKIP("needs poppler-utils");
        const auto pagesOf = [](const QString& job) {
            return shell("bricklayer " + job + " -o pages.pdf && pdfinfo pages.pdf | awk '/^Pages/ {print $2}'")
                .out.toInt();
        };
        QCOMPARE(pagesOf("find 8 --walls 25 --paper a4 --per-page 12"), 3);
        QCOMPARE(pagesOf("find 12 --paper a4 --unit 10mm"), 3);
        QCOMPARE(pagesOf("construct 60 --paper a3 --width 200mm --fold 1"), 1);
        expect("bricklayer find 8 --walls 13 --paper a4 --per-page 12 -o page.svg", 0, "page-1.svg to page-2.svg");
        expect("bricklayer find 100 --paper a4 --unit 10mm --row-height 10mm -o big.pdf", 2,
               "limit for posters is 200");
        expect("bricklayer find 12 --paper a4 --per-page 4 --width 190mm -o big.pdf", 2, "do not fit on one page");
        expect("bricklayer find 12 --per-page 4 -o big.pdf", 2, "need a paper size");
    }

    void sizesAreTrue() {
        expect("bricklayer find 6 --width 200mm -o w.svg && cat w.svg", 0, "width=\"200mm\"");
        expect("bricklayer find 6 --width 4in -o w.png", 0, "");
        QCOMPARE(QImage("w.png").width(), 1200);
        QCOMPARE(QImage("w.png").dotsPerMeterX(), 11811);
        expect(
            "echo 1 2 | bricklayer export - --unit 1in --row-height 0.5in --colours outline --no-guides --format svg",
            0, "points=\"24,12 120,12 120,60 24,60\"");
        expect("bricklayer find 6 --unit 3ft -o w.svg", 2, "mm, cm or in");
    }

    void aNarrowPictureFoldsAndKeepsEveryLabel() {
        for (const int order : {4, 8, 12, 20}) {
            for (const int width : {150, 300, 500}) {
                expect(QString("bricklayer find %1 --width %2 --no-guides -o narrow.svg").arg(order).arg(width), 0, "");
                for (int length = 1; length <= order; ++length)
                    QVERIFY(occurrences("narrow.svg", QString(">%1</text>").arg(length)) >= order / 2 + 1);
            }
        }
    }

    void aCutSheetAllowsForTheKerf() {
        expect("bricklayer find 4 --cut-sheet --unit 1in --row-height 1in --kerf 0.125in -o cut.svg", 0, "");
        QCOMPARE(occurrences("cut.svg", "stroke=\"#ff0000\""), 12 + 2);
        QCOMPARE(occurrences("cut.svg", "<text"), 0);
        const auto first = QRegularExpression("points=.([0-9.]+),[0-9.]+ ([0-9.]+),[0-9., ]+. fill=.none")
                               .match(contentsOf("cut.svg"));
        QCOMPARE(qRound(first.captured(2).toDouble() - first.captured(1).toDouble()), 4 * 96 + 12);
        expect("bricklayer find 5 --corral --cut-sheet -o cut.svg", 2, "no cut sheet");
        expect("bricklayer find 5 --cut-sheet --kerf 0.2 -o cut.svg", 2, "needs its unit");
    }

    void aTitleStaysTextAndAFragmentIsInput() {
        if (!hasProgram("pdflatex") || !hasProgram("pdftotext") || !hasProgram("rsvg-convert"))
            QSKIP("needs TeX, poppler-utils and librsvg2-bin");
        const QString titled = "bricklayer find 5 --paper a4 --title '<b>&\\end{x}%#$^_~\x01' -o t.";
        expect(titled + "svg && rsvg-convert t.svg -o t.png && cat t.svg", 0, ">&lt;b&gt;&amp;\\end{x}%#$^_~</text>");
        expect(titled + "tex && pdflatex -halt-on-error t.tex >/dev/null && pdftotext t.pdf -", 0, "end{x}%#$");
        writeFile("paper.tex",
                  R"(\documentclass{article}\usepackage{tikz}\begin{document}A \input{f.tikz} \L odz\end{document})");
        expect("bricklayer find 5 --colours outline --width 100mm -o f.tikz && pdflatex -halt-on-error paper.tex", 0,
               "(1 page");
    }
};

const bool hasPaperTest = addSuite<PaperTest>("paper");

}  // namespace bricklayer::test

#include "paper_test.moc"
