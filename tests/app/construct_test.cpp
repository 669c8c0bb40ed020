#include <QImage>

#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace bricklayer::test {

class ConstructTest : public QObject {
    Q_OBJECT

private slots:
    void writesEveryDataFormat() {
        for (const QString ending : {"txt", "csv", "json", "yaml", "nrrd"}) {
            expect(QString("bricklayer construct 41 -o w.%1 && bricklayer verify w.%1").arg(ending), 0,
                   "valid, n = 41, height 21, the greatest");
            expect(QString("bricklayer construct 44 --corral -o c.%1 && bricklayer verify --corral c.%1").arg(ending),
                   0, "n = 44, height 22, the greatest");
        }
        const ShellResult counted = shell("bricklayer construct 100 --format none");
        QCOMPARE(counted.out, "1\n");
        VERIFY_CONTAINS(counted.err, "by formula; verified 5,100 bricks");
    }

    // This one is large enough to be written on several cores.
    void aLargeWallReadsBack() {
        expect("bricklayer construct 2101 --corral --format json | bricklayer verify -", 0,
               "n = 2101, height 1051, the greatest");
        QCOMPARE(shell("bricklayer construct 2100 | sed -n 700p").out,
                 shell("bricklayer construct 2100 --row 700").out);
    }

    void drawsPictures() {
        for (const QString ending : {"png", "svg", "pdf", "tex"})
            expect("bricklayer construct 3000 --colours part --width 600 -o big." + ending, 0, "wrote big." + ending);
        QCOMPARE(QImage("big.png").width(), 600);
        QVERIFY(shell("bricklayer construct 3000 --width 600 -o plain.png && cmp big.png plain.png").exitCode == 1);
    }

    void smallOrdersComeFromTheSearchAndSaySo() {
        const ShellResult small = shell("bricklayer construct 35");
        VERIFY_CONTAINS(small.err, "by search with seed 1, since the formula begins at n = 36");
        QCOMPARE(small.out, shell("bricklayer find 35 --seed 1").out);
        expect("bricklayer construct 2", 0, "2 1");
    }

    void aLowerWallIsTheFirstRows() {
        QCOMPARE(shell("bricklayer construct 77 --height 5").out, shell("bricklayer construct 77 | sed -n 1,5p").out);
    }

    void oneRowComesAtAnyOrder() {
        QCOMPARE(shell("bricklayer construct 1000000 --row 500001 | tr ' ' '\\n' | sort -n | cmp - <(seq 1000000) && "
                       "echo whole")
                     .out,
                 "whole\n");
        expect("bricklayer construct 999999 --corral --row 2 | tail -1", 0, "shifts: ");
    }

    void badInputIsRefused() {
        expect("bricklayer construct 1000001", 2, "from 2 to 1,000,000");
        expect("bricklayer construct 100 --row 52", 2, "there is no row 52: the wall has 51 rows");
        expect("bricklayer construct 100 --height 3 --row 4", 2, "no row 4");
        expect("bricklayer construct 100000 --height 50002", 2, "only 5,000,049,999 positions");
        expect("bricklayer construct 100 --symmetric", 2, "--symmetric");
        expect("bricklayer find 20001", 2, "`bricklayer construct`");
        QVERIFY(!shell("bricklayer count 20001").err.contains("construct"));
    }

    void whatIsTooLargeIsRefusedWithItsSize() {
        writeFile("kept.txt", "earlier");
        expect("ulimit -f 1000; bricklayer construct 1000000 -o kept.txt", 3,
               "it would be 3.13 TiB, and the limit on a file's size is 0.977 MiB");
        expect("ulimit -f 1000; bricklayer construct 20000 > redirected.txt", 3, "it would be 1.01 GiB");
        expect("bricklayer construct 1000000 --row-height 10 -o kept.png", 2, "5,000,080 pixels");
        QCOMPARE(contentsOf("kept.txt"), "earlier");
        QCOMPARE(QDir().entryList({"kept.*"}), QStringList{"kept.txt"});
    }

    void stopsAndLeavesNothing() {
        expect("timeout --preserve-status 1 bricklayer construct 1000000 --device native -o stopped.png", 130,
               "stopped before the wall was whole");
        QVERIFY(QDir().entryList({"stopped*"}).isEmpty());
        QCOMPARE(shell("bricklayer construct 3000 | head -c 4").exitCode, 0);
    }

    void aDeviceThatComputesWronglyIsCaught() {
        const QString job = "bricklayer construct 100 --device cpu --format none";
        expect(job, 0, "bricks in");
        expect(withFault("idle") + job, 3, "computes wrongly");
        QCOMPARE(shell(withFault("idle") + "bricklayer construct 100 --device cpu").out, "");
        expect(withFault("idle") + "bricklayer construct 100 --device cpu -o unsure.txt", 3, "computes wrongly");
        QVERIFY(QDir().entryList({"unsure*"}).isEmpty());
        expect(withFault("++joint <= last=>++joint <= last - last / 9") + job, 3, "it looked at");
    }
};

const bool hasConstructTest = addSuite<ConstructTest>("construct");

}  // namespace bricklayer::test

#include "construct_test.moc"
