#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace bricklayer::test {

class ResumeTest : public QObject {
    Q_OBJECT

    // Runs the job with a short time limit until it says that it is complete, and returns how often it went on.
    static int resumeUntilComplete(const QString& job, const QStringList& machines) {
        int wentOn = 0;
        for (int turn = 0; turn < 500; ++turn) {
            const QString limit = QString(" --time-limit %1 ").arg(0.01 + 0.005 * turn);
            const ShellResult result =
                shell("bricklayer " + job + " --resume" + limit + machines[turn % machines.size()]);
            if (result.exitCode > 1) return -1;
            if (result.err.contains("is complete")) return wentOn;
            wentOn += result.err.contains("going on after") ? 1 : 0;
        }
        return -1;
    }

    static QString state() { return shell("ls -l --full-time; cksum *").out; }

private slots:
    void cleanup() { QCOMPARE(shell("rm -f -- *.*").exitCode, 0); }

    void aFindEndsByteForByteAfterTimeLimits_data() {
        QTest::addColumn<QString>("job");
        QTest::addColumn<QStringList>("machines");
        const QStringList both{"--threads 3 --device native", "--device cpu"};
        QTest::newRow("attempts") << "find 20 --walls 15000 --shard 1/3 --format json" << both;
        QTest::newRow("repeats") << "find 6 --walls all --format csv" << both;
        QTest::newRow("symmetric repeats") << "find 7 --symmetric --walls all" << both;
        QTest::newRow("one-row corrals") << "find 9 --corral --height 1 --walls 150000" << both;
        QTest::newRow("balanced") << "find 22 --balanced --walls 30" << QStringList{"--threads 3"};
    }

    void aFindEndsByteForByteAfterTimeLimits() {
        const QFETCH(QString, job);
        const QFETCH(QStringList, machines);
        QCOMPARE(shell("bricklayer " + job + " --seed 5 --device native -o unbroken.txt").exitCode, 0);
        QVERIFY(resumeUntilComplete(job + " --seed 5 -o resumed.txt", machines) > 0);
        QVERIFY(contentsOf("resumed.txt") == contentsOf("unbroken.txt"));
    }

    // The first run draws the seed. The junk stands for a wall that was half written.
    void aFindEndsByteForByteAfterSignals() {
        for (const QString signal : {"INT", "KILL"}) {
            const QString job = "find 40 --walls 30000 --device native -o " + signal + ".json";
            const ShellResult first = shell(signalled(job, signal + ".json.checkpoint", signal));
            QVERIFY(first.exitCode > 128);
            expect("printf '[1, 2' >> " + signal + ".json.partial; bricklayer " + job + " --resume", 0,
                   "going on after");
            const QString seed = first.err.section("seed ", 1).section(',', 0, 0);
            expect("bricklayer find 40 --walls 30000 --device native --format json --seed " + seed + " | cmp - " +
                       signal + ".json",
                   0, "");
            QVERIFY(!QFile::exists(signal + ".json.partial"));
        }
    }

    void anEnumerationEndsWithEveryWallOnce() {
        for (const QString job :
             {"enumerate 7 --shard 3/60", "enumerate 8 --shard 5/700", "enumerate 7 --shard 1/200 --device-rows 1"}) {
            const auto sorted = [](const QString& walls) {
                return shell(walls + " | tr '\\n' / | sed 's,//,\\n,g; s,/$,,' | sort | cksum").out;
            };
            const QString unbroken = sorted("bricklayer " + job);
            QVERIFY(unbroken.section(' ', 1).toInt() > 1'000'000);
            QVERIFY(resumeUntilComplete(job + " -o limits.txt", {"--threads 1", "--threads 3 --workgroup-size 7"}) > 0);
            QCOMPARE(sorted("cat limits.txt"), unbroken);
            for (const QString signal : {"INT", "KILL"}) {
                shell(signalled(job + " -o " + signal + ".txt", signal + ".txt.checkpoint", signal));
                QCOMPARE(shell("bricklayer " + job + " --resume -o " + signal + ".txt").exitCode, 0);
                QCOMPARE(sorted("cat " + signal + ".txt"), unbroken);
            }
            cleanup();
        }
    }

    void itStartsIfThereIsNothingAndDoesNothingIfComplete() {
        expect("bricklayer enumerate 5 --resume -o all.txt && bricklayer verify all.txt", 0, "wall 1040: valid");
        const QString before = state();
        expect("bricklayer enumerate 5 --resume -o all.txt", 0, "all.txt is complete, with 1,040 walls");
        QCOMPARE(state(), before);
        expect("rm all.txt; bricklayer enumerate 5 --resume -o all.txt && bricklayer verify all.txt", 0,
               "wall 1040: valid");
        expect("bricklayer enumerate 5 -o all.txt && echo all.*", 0, "all.txt\n");
    }

    void anotherJobOrVersionIsRefusedUntouched() {
        const QString job = "bricklayer find 30 --walls all --seed 1 --device native --time-limit 0.1 -o f.txt";
        QCOMPARE(shell(job).exitCode, 0);
        const auto expectRefusal = [](const QString& command, const QString& cause) {
            const QString before = state();
            expect(command + " --resume", 2, cause);
            QCOMPARE(state(), before);
        };
        for (const auto& [from, to] :
             std::initializer_list<std::pair<const char*, const char*>>{{"30", "31"},
                                                                        {"seed 1", "seed 2"},
                                                                        {" all", " all --corral"},
                                                                        {" all", " all --height 3"},
                                                                        {" all", " 9"},
                                                                        {" all", " all --shard 0/2"},
                                                                        {" all", " all --format csv"}})
            expectRefusal(QString(job).replace(from, to),
                          "another job, `find 30 --height 16 --seed 1 --walls all --format txt`");
        expectRefusal(QString(job).replace("native", "99"), "no device 99");

        const QByteArray checkpoint = contentsOf("f.txt.checkpoint");
        writeFile("f.txt.checkpoint", QByteArray(checkpoint).replace(BRICKLAYER_VERSION, "0.9.0"));
        expectRefusal(job, "saved by version 0.9.0");
        writeFile("f.txt.checkpoint", QByteArray(checkpoint).replace("\"attempts\":", "\"attempts\":1"));
        expectRefusal(job, "damaged");
        writeFile("f.txt.checkpoint", checkpoint);
        writeFile("f.txt", contentsOf("f.txt").mid(1));
        expectRefusal(job, "has changed since");
        for (const QString output : {"", " -o f.png", " -o /dev/null"})
            expectRefusal("bricklayer find 9" + output, "can be resumed");
    }

    void aFullDiskCanBeResumed() {
        const QString job = "bricklayer find 20 --walls 9000 --seed 1 --device native --format json";
        expect("(ulimit -f 2000; " + job + " -o full.json); " + job + " -o full.json --resume && " + job +
                   " | cmp - full.json",
               0, "going on after");
    }
};

const bool hasResumeTest = addSuite<ResumeTest>("resume");

}  // namespace bricklayer::test

#include "resume_test.moc"
