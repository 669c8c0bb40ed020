#include <QSignalSpy>
#include <random>

#include "core/compute/driver_messages.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace bricklayer::test {

class LifecycleTest : public QObject {
    Q_OBJECT

    static std::vector<RunSettings> endlessJobs() {
        return {{.job = {.order = 20},
                 .machine = {.device = nativeThreads, .threads = 3},
                 .delivery = {.keep = {100, everyWall}}},
                {.job = {.order = 900}, .machine = {.device = nativeThreads}},
                {.job = {.kind = JobKind::Count, .order = 11, .estimate = true}, .timeLimit = 1000},
                {.job = {.order = 20}, .machine = {.device = openCl}},
                {.job = {.kind = JobKind::Enumerate, .order = 9}, .delivery = {.keep = {100, everyWall}}}};
    }

    static std::uint64_t workDone(const Run& run) { return run.telemetry().walls + run.telemetry().checks; }

private slots:
    void twoHundredStartsAndStops() {
        std::mt19937 random(3);
        const std::vector<RunSettings> jobs = endlessJobs();
        for (int cycle = 0; cycle < 200; ++cycle) {
            Run run(jobs[cycle % jobs.size()]);
            QSignalSpy started(&run, &Run::started);
            QSignalSpy finished(&run, &Run::finished);
            run.start();
            if (random() % 4 != 0) QVERIFY(started.wait(60'000));
            QTest::qWait(int(random() % 20));
            if (random() % 4 == 0) run.setPaused(true);
            if (random() % 4 == 0) continue;  // Destroyed while it runs.
            run.stop();
            QVERIFY(!finished.empty() || finished.wait(60'000));
            QCOMPARE(run.ending(), Ending::Stopped);
            QCOMPARE(finished.size(), 1);
        }
    }

    void pauseHoldsEveryJobAndResumeGoesOn() {
        for (const RunSettings& settings : endlessJobs()) {
            Run run(settings);
            run.setPaused(true);
            run.start();
            QTRY_VERIFY_WITH_TIMEOUT(run.hasStarted(), 60'000);
            QTest::qWait(50);
            QCOMPARE(workDone(run), 0U);
            QCOMPARE(run.seconds(), 0);
            run.setPaused(false);
            QTRY_VERIFY_WITH_TIMEOUT(workDone(run) > 0, 60'000);
        }
    }

    void pausingLosesNoWall() {
        const RunSettings count{.job = {.kind = JobKind::Count, .order = 8}, .machine = {.threads = 3}};
        QCOMPARE(runJobWithPauses(count).answer.value_or(Tally::Answer()).number, "228432700");

        RunSettings find{.job = {.order = 20, .seed = 1, .walls = 5000},
                         .machine = {.device = nativeThreads, .threads = 3}};
        const WallList unpaused = runJob(find).walls;
        QCOMPARE(unpaused.size(), 5000U);
        QVERIFY(slashed(runJobWithPauses(find).walls) == slashed(unpaused));
        find.machine.device = openCl;
        QVERIFY(slashed(runJobWithPauses(find).walls) == slashed(unpaused));

        const WallList listed =
            runJobWithPauses({.job = {.kind = JobKind::Enumerate, .order = 6, .deviceRows = 1}}).walls;
        QCOMPARE(listed.size(), 2184U);
        QCOMPARE(setOf(listed).size(), 2184U);
    }

    void keepsUpToTheBudgetAndCountsTheRest() {
        for (const KeepBudget budget :
             {KeepBudget{7, everyWall}, KeepBudget{everyWall, std::uint64_t{7} * 20 * 11 * sizeof(Length)}}) {
            const RunResult result = runJob({.job = {.order = 20, .walls = 500},
                                             .machine = {.device = nativeThreads},
                                             .delivery = {.keep = budget}},
                                            false);
            QCOMPARE(result.walls.size(), 7U);
            QCOMPARE(result.counted, 500U);
        }
    }

    void aDriversMessagesReachTheOwner() {
        Run run({.job = {.walls = 1}, .machine = {.device = nativeThreads}});
        const QSignalSpy complaints(&run, &Run::driverComplained);
        postDriverMessage("CL_OUT_OF_RESOURCES");
        runToEnd(run);
        QCOMPARE(complaints.size(), 1);
        QCOMPARE(complaints[0][0].toString(), "CL_OUT_OF_RESOURCES");
    }
};

const bool hasLifecycleTest = addSuite<LifecycleTest>("lifecycle");

}  // namespace bricklayer::test

#include "lifecycle_test.moc"
