#include <QImage>

#include "core/formats/writers.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace bricklayer::test {

// What reaches files and pipes, however a run ends.
class OutputTest : public QObject {
    Q_OBJECT

    static void expectWholeWalls(const QString& file) {
        expect("bricklayer verify --height greatest " + file + " | tail -1", 0, ": valid");
    }

private slots:
    void cleanup() { QCOMPARE(shell("rm -f -- *.* fifo log").exitCode, 0); }

    void anInterruptedJobStaysPartialAndLeavesTheEarlierFile() {
        for (const QString signal : {"INT", "TERM", "HUP"}) {
            for (const QString job : {"enumerate 9", "find 60 --walls 100000000"}) {
                writeFile("job.json", "earlier");
                expect(signalled(job + " -o job.json", "job.json.partial", signal), 130, "job.json.partial has its");
                QCOMPARE(contentsOf("job.json"), "earlier");
                QVERIFY(contentsOf("job.json.partial").endsWith("]}\n]}\n"));
                expectWholeWalls("job.json.partial");
                QVERIFY(QFile::remove("job.json.partial"));
            }
        }
    }

    void anEndlessFindOrALimitEndsInTheFile() {
        for (const QString signal : {"INT", "TERM", "HUP", "TERM $!; kill -TERM"}) {
            QCOMPARE(shell(signalled("find 60 --walls all -o all.txt", "all.txt.partial", signal)).exitCode, 130);
            expectWholeWalls("all.txt");
            QVERIFY(QFile::remove("all.txt") && !QFile::exists("all.txt.partial"));
        }
        for (const QString limit : {"--walls 10", "--time-limit 0.3"}) {
            expect("bricklayer enumerate 9 -o some.txt " + limit + " && ls some*", 0, "some.txt\n");
            QVERIFY(!QFile::exists("some.txt.partial"));
            expectWholeWalls("some.txt");
        }
    }

    void aHangUpIsIgnoredUnderNohup() {
        expect(
            "nohup bricklayer find 60 --walls all --time-limit 1 -o all.txt & "
            "until [ -s all.txt.partial ]; do sleep 0.01; done; kill -HUP $!; wait $!",
            0, "the time is up");
    }

    // The walls are slow and few, so they are on disk only if each is written as it is found.
    void aKilledRunLeavesItsWalls() {
        for (const QString file : {"killed.txt", "killed.json"}) {
            QCOMPARE(shell(signalled("find 30 --balanced --walls all -o " + file, file + ".partial", "KILL")).exitCode,
                     137);
            QVERIFY(!QFile::exists(file));
            expectWholeWalls(file + ".partial");
        }
    }

    void aPartialFileCutAnywhereGivesItsWholeWalls() {
        const WallList walls = runJob({.job = {.order = 10, .variant = {.corral = true}, .seed = 1, .walls = 3}}).walls;
        for (const Format format : {Format::Txt, Format::Csv, Format::Json}) {
            const std::string text = formatWalls(walls, format);
            const std::size_t ending = format == Format::Json ? 4 : 0;
            for (std::size_t size = formatWalls({walls[0]}, format).size() - ending; size <= text.size(); ++size) {
                WallList whole = walls;
                while (formatWalls(whole, format).size() - ending > size) whole.pop_back();
                const WholePart part = wholePartOf(std::string_view(text).substr(0, size));
                QCOMPARE(text.substr(0, part.size) + std::string(part.ending), formatWalls(whole, format));
            }
        }
        expect(
            "bricklayer find 12 --walls 3 | head -c -9 > cut.txt.partial; bricklayer export cut.txt.partial -o two.txt",
            0, "ends in the middle of a wall");
        QCOMPARE(parseWalls(contentsOf("two.txt").toStdString()).size(), 2U);
    }

    void aFullDiskKeepsTheWholeWallsThatFit() {
        for (const QString file : {"full.txt", "full.json"}) {
            writeFile(file, "earlier");
            const ShellResult result = shell("ulimit -f 20; bricklayer find 20 --walls all --device native -o " + file);
            QCOMPARE(result.exitCode, 3);
            QCOMPARE(contentsOf(file), "earlier");
            const WallList walls = parseWalls(contentsOf(file + ".partial").toStdString());
            QVERIFY(walls.size() > 15);
            QCOMPARE(walls.back()->view().height(), 11);
            VERIFY_CONTAINS(result.err, QString("%1.partial has its %2 walls").arg(file).arg(walls.size()));
        }
    }

    void aFailureBeforeTheFirstWholeWallLeavesNothing() {
        expect("bricklayer find 10 -o no/such/folder.txt", 3, "cannot write");
        expect("bricklayer find 10 > /dev/full", 3, "cannot write");
        for (const QString ending : {"txt", "json", "nrrd", "png", "svg", "pdf", "tex"}) {
            writeFile("kept." + ending, "earlier");
            expect("ulimit -f 4; bricklayer find 100 -o kept." + ending, 3, "cannot write");
            QCOMPARE(contentsOf("kept." + ending), "earlier");
        }
        expect("bricklayer find 20000 --time-limit 0.05 -o kept.txt", 1, "nothing found");
        QCOMPARE(contentsOf("kept.txt"), "earlier");
        QCOMPARE(QDir().entryList({"*.partial"}), QStringList());
    }

    void aDeviceErrorKeepsThePartialFile() {
        for (const QString job : {"enumerate 8", "find 20 --walls all --device opencl"}) {
            const ShellResult result = shell(withFault("lost") + "bricklayer " + job + " -o broken.json");
            QCOMPARE(result.exitCode, 3);
            VERIFY_CONTAINS(result.err, "the device failed: clEnqueueNDRangeKernel");
            VERIFY_CONTAINS(result.err, "the driver says: the card fell out");
            VERIFY_CONTAINS(result.err, "broken.json.partial has its");
            expectWholeWalls("broken.json.partial");
            QVERIFY(!QFile::exists("broken.json"));
        }
    }

    void anEarlierPartialFileIsNeverLost() {
        writeFile("again.txt.partial", "1 2\n2 1\n");
        expect("bricklayer find 10 --device 99 -o again.txt; cat again.txt.partial", 0, "1 2\n2 1\n");
        expect("bricklayer find 10 -o again.txt", 0, "is now again.txt.partial.1");
        QCOMPARE(contentsOf("again.txt.partial.1"), "1 2\n2 1\n");
        expect(
            "bricklayer find 30 --balanced --threads 1 --walls all -o busy.txt & until [ -s busy.txt.partial ]; do "
            "sleep 0.01; done; "
            "bricklayer find 4 -o busy.txt; code=$?; kill $!; wait; exit $code",
            3, "another run is writing");
    }

    void aReplacedFileKeepsItsLinksAndMode() {
        expect(
            "echo x > real.txt; chmod 600 real.txt; ln -s real.txt link.txt; bricklayer find 4 -o link.txt && "
            "test -L link.txt && bricklayer verify real.txt && stat -c %a real.txt",
            0, "the greatest\n600");
    }

    void anEmptyShardLeavesAnEmptyFile() {
        writeFile("stale.txt", "1 2\n");
        QCOMPARE(shell("bricklayer enumerate 2 --shard 1/2 -o stale.txt").exitCode, 0);
        QCOMPARE(contentsOf("stale.txt"), "");
    }

    void descriptorsAreWrittenInPlace() {
        for (const QString output :
             {"/dev/stdout >>", "/dev/fd/1 >>", "/proc/self/fd/1 >>", "/dev/stderr 2>>", "/dev/fd/7 7>>", "out.txt >>"})
            expect("ln -sf /dev/stdout out.txt; echo first > log; bricklayer find 2 --seed 1 -o " + output +
                       " log; head -1 log; grep -c '^1 2' log",
                   0, "first\n1\n");
    }

    void aNamedPipeIsOpenedOnce() {
        expect("mkfifo fifo; bricklayer find 4 -o fifo & bricklayer verify fifo && test -p fifo", 0, "valid");
        QCOMPARE(shell("timeout 20 bricklayer find 9 --format png -o fifo & cat fifo > piped.png; wait $!").exitCode,
                 0);
        QVERIFY(!QImage("piped.png").isNull());
    }

    void aNonBlockingPipeIsWaitedFor() {
        expect(
            "{ perl -MFcntl -e 'fcntl(STDOUT, F_SETFL, O_NONBLOCK)'; bricklayer find 20 --walls 2000; } | "
            "{ sleep 0.3; bricklayer verify -; }",
            0, "wall 2000: valid");
    }

    void aSignalEndsARunWhosePipeIsStalled() {
        for (const QString job :
             {"find 9 --format png -o fifo", "find 9 -o fifo", "find 300 --format svg 3<>fifo >fifo",
              "find 20 --walls all --device native 3<>fifo >fifo 2>&1"})
            QCOMPARE(shell("rm -f fifo; mkfifo fifo; timeout --preserve-status -k 20 0.5 bricklayer " + job).exitCode,
                     130);
    }

    void aClosedPipeEndsTheRunQuietly() {
        expect("bricklayer enumerate 9 | head -5 | bricklayer verify -", 0, ": valid, n = 9");
        expect("bricklayer find 30 --walls all | head -16 | bricklayer verify -", 0, ": valid, n = 30");
    }

    void aClosedPipeHidesNoFailingVerdict() {
        const QString late = R"({ bricklayer find 8 --walls 30000; printf '\n1 2\n1 2\n'; } > late.txt; )";
        QCOMPARE(shell(late + "bricklayer verify late.txt | head -1").exitCode, 1);
        QCOMPARE(shell("cat late.txt | bricklayer verify - | head -1; exit ${PIPESTATUS[1]}").exitCode, 1);
        expect("bricklayer find 30 --walls all | bricklayer verify - | head -1", 3, "not every wall was checked");
    }

    // By then the driver has installed its own signal handlers.
    void ctrlCLeavesWholeWallsAndStopsAShellsLoop() {
        for (const QString job : {"enumerate 9", "find 20 --walls all --device opencl"}) {
            const QString loop =
                "for turn in 1 2; do bricklayer " + job + " --time-limit 20 --format json > $turn.json; done";
            shell("rm -f 1.json; setsid env --default-signal bash -c '" + loop +
                  "' & until [ -s 1.json ]; do sleep 0.01; done; kill -INT -- -$!; wait");
            expectWholeWalls("1.json");
            QVERIFY(!QFile::exists("2.json"));
        }
    }

    void aFileIsNotAppendedToItself() {
        for (const QString command :
             {"export a.txt", "export - < a.txt", "export a.txt -o /dev/fd/1", "verify a.txt"}) {
            writeFile("a.txt", "1 2\n2 1\n");
            expect("ulimit -f 100; bricklayer " + command + " >> a.txt", 2, "is also the output");
            QCOMPARE(contentsOf("a.txt"), "1 2\n2 1\n");
        }
        expect("bricklayer export a.txt --format csv -o a.txt && cat a.txt", 0, "1,2\n2,1\n");
    }

    void picturesAreCheckedFirstAndDrawnAsWallsArrive() {
        expect("timeout 20 bricklayer find 60 --balanced --width 900000 -o wide.png", 2, "900,000 ×");
        for (const QString order : {"200 --fold 10", "2500"})
            expect("bricklayer find " + order + " --width 19000 --time-limit 0.000001 -o many.tex", 2, "shapes");
        expect("bricklayer find 6 --walls 3 -o w.svg", 0, "wrote w-1.svg to w-3.svg");
        expect(signalled("find 30 --balanced --walls 1000 -o slow.png", "slow-0001.png", "TERM"), 130,
               "wrote slow-0001.png");
        QVERIFY(!QImage("slow-0001.png").isNull());
        QCOMPARE(QDir().entryList({"*.partial"}), QStringList());
    }
};

const bool hasOutputTest = addSuite<OutputTest>("output");

}  // namespace bricklayer::test

#include "output_test.moc"
