#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace bricklayer::test {

class EnumerateTest : public QObject {
    Q_OBJECT

    static RunSettings enumeration(int order) { return {.job = {.kind = JobKind::Enumerate, .order = order}}; }

private slots:
    void equalsBruteForce_data() {
        QTest::addColumn<int>("order");
        QTest::addColumn<int>("height");
        for (int order = 2; order <= 6; ++order)
            for (int height = 1; height <= greatestHeight(order); ++height)
                QTest::addRow("n=%d h=%d", order, height) << order << height;
    }

    void equalsBruteForce() {
        const QFETCH(int, order);
        const QFETCH(int, height);
        const WallSet expected = bruteForce(order, height);
        RunSettings settings = enumeration(order);
        settings.job.height = height;
        for (const int deviceRows : {1, mostDeviceRows}) {
            for (const std::size_t workgroup : {1, 7, 64, 132, 0}) {
                settings.job.deviceRows = deviceRows;
                settings.machine.workgroup = workgroup;
                const RunResult result = runJob(settings);
                QCOMPARE(result.failure, "");
                QCOMPARE(result.ending, Ending::Complete);
                QCOMPARE(result.walls.size(), expected.size());
                QVERIFY(setOf(result.walls) == expected);
            }
        }
    }

    void countsOrderSeven() { QCOMPARE(runJob(enumeration(7), false).counted, 24'473'084U); }

    // All of order 8 takes minutes here. Its three-row kernel is checked on a shard, against the two-row one.
    void kernelsAgreeOnOrderEight() {
        RunSettings settings = enumeration(8);
        settings.job.shard = {7, 1000};
        const std::uint64_t tuned = runJob(settings, false).counted;
        QVERIFY(tuned > 228'432'700 / 3000);
        settings.job.deviceRows = 2;
        QCOMPARE(runJob(settings, false).counted, tuned);
    }

    void agreesWithCountWhenListsAreLong() {
        RunSettings settings = enumeration(8);
        settings.job.height = 2;
        const std::uint64_t enumerated = runJob(settings, false).counted;
        settings.job.kind = JobKind::Count;
        QCOMPARE(std::to_string(enumerated), runJob(settings).answer.value_or(Tally::Answer()).number);
    }

    void streamsOrdersNineAndTen() {
        for (const int order : {9, 10}) {
            RunSettings settings = enumeration(order);
            settings.job.walls = 5000;
            const RunResult result = runJob(settings);
            QCOMPARE(result.ending, Ending::EnoughWalls);
            QCOMPARE(setOf(result.walls).size(), 5000U);
        }
    }

    void shardsAreDisjointWholeAndEvenWhateverTheKernel() {
        WallList all;
        for (const std::uint64_t index : {0, 1, 2}) {
            RunSettings settings = enumeration(6);
            settings.job.shard = {index, 3};
            settings.job.deviceRows = int(index) + 1;
            const WallList part = runJob(settings).walls;
            QVERIFY(part.size() > 2184 / 4 && part.size() < 2184 / 2);
            all.insert(all.end(), part.begin(), part.end());
        }
        QCOMPARE(all.size(), 2184U);
        QCOMPARE(setOf(all).size(), 2184U);
    }

    void aQueueIsUnusedExactlyIfNoRequestReachesIt() {
        for (const int order : {4, 5, 6}) {
            for (const int deviceRows : {1, mostDeviceRows}) {
                RunSettings settings = enumeration(order);
                settings.job.deviceRows = deviceRows;
                Run run(settings);
                runToEnd(run);
                int queues = 0;
                for (const Meter& meter : run.telemetry().meters) {
                    if (!meter.name.starts_with("Request queue")) continue;
                    ++queues;
                    QCOMPARE(meter.unused, meter.done == 0);
                    QCOMPARE(meter.backlog, 0);
                }
                QCOMPARE(queues, order - greatestHeight(order) + 1);
                QVERIFY(std::abs(run.telemetry().progress().value_or(0) - 1) < 1e-9);
            }
        }
    }
};

const bool hasEnumerateTest = addSuite<EnumerateTest>("enumerate");

}  // namespace bricklayer::test

#include "enumerate_test.moc"
