#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace bricklayer::test {

class FindTest : public QObject {
    Q_OBJECT

private slots:
    void reachesEveryWallOfSmallOrders() {
        for (const int order : {2, 3, 4, 5}) {
            const RunResult result = runJob({.job = {.order = order, .seed = 1}, .machine = {.device = nativeThreads}});
            QCOMPARE(result.ending, Ending::NoNewWalls);
            QCOMPARE(result.walls.size(), std::size_t(std::array{1, 5, 8, 1040}[order - 2]));
            QVERIFY(setOf(result.walls) == bruteForce(order, greatestHeight(order)));
        }
    }

    void dropsRepeatsOfSymmetricWalls() {
        QCOMPARE(runJob({.job = {.order = 6, .variant = {.symmetric = true}, .seed = 1},
                         .machine = {.device = nativeThreads}})
                     .counted,
                 56U);
    }

    void oneSeedGivesTheSameWallsEverywhere_data() {
        QTest::addColumn<int>("order");
        QTest::addColumn<int>("walls");
        QTest::addColumn<Variant>("variant");
        QTest::addColumn<QList<std::size_t>>("workgroups");
        QTest::newRow("repeats") << 5 << 1000 << Variant{} << QList<std::size_t>{1};
        QTest::newRow("whole wall") << 20 << 30'000 << Variant{} << QList<std::size_t>{1, 7, 132, 0};
        QTest::newRow("swept") << 100 << 40 << Variant{} << QList<std::size_t>{64};
        QTest::newRow("wide types") << 300 << 6 << Variant{} << QList<std::size_t>{2};
        QTest::newRow("corral") << 75 << 40 << Variant{.corral = true} << QList<std::size_t>{1};
        QTest::newRow("symmetric") << 78 << 300 << Variant{.symmetric = true} << QList<std::size_t>{1};
    }

    void oneSeedGivesTheSameWallsEverywhere() {
        const QFETCH(int, order);
        const QFETCH(int, walls);
        const QFETCH(Variant, variant);
        const QFETCH(QList<std::size_t>, workgroups);
        RunSettings settings{.job = {.order = order, .variant = variant, .seed = 42, .walls = std::uint64_t(walls)},
                             .machine = {.device = nativeThreads, .threads = 1}};
        const RunResult alone = runJob(settings);
        QCOMPARE(alone.walls.size(), std::size_t(walls));
        const QString expected = slashed(alone.walls);
        settings.machine.threads = 5;
        QVERIFY(slashed(runJob(settings).walls) == expected);
        settings.machine.device = openCl;
        for (const std::size_t size : workgroups) {
            settings.machine.workgroup = size;
            const RunResult result = runJob(settings);
            QCOMPARE(result.failure, "");
            QVERIFY(result.wasOnDevice);
            QVERIFY(slashed(result.walls) == expected);
            QCOMPARE(result.walls.back()->origin, alone.walls.back()->origin);
        }
    }

    void wallsThatAreOnlyCountedAreStillFreeOfRepeats() {
        QCOMPARE(runJob({.job = {.order = 5, .seed = 3}, .machine = {.device = openCl}}, false).counted, 1040U);
    }

    void shardsTakeTheirOwnAttempts() {
        std::map<std::uint64_t, QString> whole;
        for (const WallPointer& wall :
             runJob({.job = {.order = 20, .seed = 9, .walls = 100}, .machine = {.device = nativeThreads}}).walls)
            whole[wall->origin.value_or(Origin()).attempt] = slashed({wall});
        for (const DeviceChoice device : {nativeThreads, openCl}) {
            const WallList part =
                runJob({.job = {.order = 20, .seed = 9, .walls = 20, .shard = {2, 3}}, .machine = {.device = device}})
                    .walls;
            QCOMPARE(part.size(), 20U);
            for (const WallPointer& wall : part) {
                const std::uint64_t attempt = wall->origin.value_or(Origin()).attempt;
                QCOMPARE(attempt % 3, 2U);
                QCOMPARE(slashed({wall}), whole[attempt]);
            }
        }
    }

    // A slow attempt, or a batch that is still being made, holds back later walls.
    void aTimeLimitKeepsTheWallsThatWait() {
        for (const RunSettings& job : std::initializer_list<RunSettings>{
                 {.job = {.order = 24, .variant = {.balanced = true}}, .machine = {.threads = 4}},
                 {.job = {.order = 150}, .machine = {.device = nativeThreads, .threads = 4}},
                 {.job = {.order = 60}, .machine = {.device = openCl}}}) {
            RunSettings settings = job;
            settings.job.seed = 3;
            settings.timeLimit = 0.15;
            settings.delivery.keep = {everyWall, everyWall};
            Run run(settings);
            WallList walls;
            connect(&run, &Run::wallsKept,
                    [&](const KeptWalls& kept) { std::ranges::move(wallsOf(kept), std::back_inserter(walls)); });
            runToEnd(run);
            QCOMPARE(run.ending(), Ending::TimeUp);
            std::uint64_t found = 0;
            for (const Meter& meter : run.telemetry().meters)
                if (&meter.kind == &meters::searcher || &meter.kind == &meters::readQueue) found += meter.done;
            found -= run.telemetry().deadEnds;
            QCOMPARE(walls.size(), found);
            if (walls.empty()) continue;
            const Origin last = walls.back()->origin.value_or(Origin());
            const WallList again = runJob({.job = {.order = job.job.order,
                                                   .variant = job.job.variant,
                                                   .seed = 3,
                                                   .walls = 1,
                                                   .shard = {last.attempt, last.attempt + 1}},
                                           .machine = {.device = nativeThreads, .threads = 1}})
                                       .walls;
            QCOMPARE(slashed(again), slashed({walls.back()}));
        }
    }

    void findsBalancedWallsAndCorrals() {
        for (int height = 2; height <= 12; ++height) {
            for (const bool corral : {false, true}) {
                if (corral && height == 3) continue;
                const Variant variant{.corral = corral, .balanced = true};
                const RunResult result = runJob(
                    {.job = {.order = 2 * height - (corral ? 1 : 2), .variant = variant, .seed = 1, .walls = 1}});
                QCOMPARE(result.walls.size(), 1U);
                QCOMPARE(result.walls[0]->view().height(), height);
                QCOMPARE(flawOf(result.walls[0]->view(), variant), "");
            }
        }
    }

    void balancedWallsDoNotDependOnThreads() {
        RunSettings settings{.job = {.order = 12, .variant = {.balanced = true}, .seed = 4, .walls = 5},
                             .machine = {.threads = 1}};
        const WallList alone = runJob(settings).walls;
        QCOMPARE(alone.size(), 5U);
        settings.machine.threads = 3;
        QCOMPARE(slashed(runJob(settings).walls), slashed(alone));
    }
};

const bool hasFindTest = addSuite<FindTest>("find");

}  // namespace bricklayer::test

#include "find_test.moc"
