#include <QSignalSpy>
#include <random>

#include "core/compute/driver_messages.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace bricklayer::test {

class LifecycleTest : public QObject {
    Q_OBJECT

    static std::vector<RunSettings> endlessJobs() {
        return {{.order = 20, .device = nativeThreads, .threads = 3, .keep = {100, everyWall}},
                {.order = 900, .device = nativeThreads},
                {.job = JobKind::Count, .order = 11, .estimate = true, .timeLimit = 1000},
                {.order = 20, .device = openCl},
                {.job = JobKind::Enumerate, .order = 9, .keep = {100, everyWall}}};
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
        Run run({.job = JobKind::Count, .order = 8, .threads = 3});
        run.start();
        for (bool paused = true; !run.isFinished(); paused = !paused) {
            run.setPaused(paused);
            QTest::qWait(2);
        }
        QCOMPARE(run.answer().value_or(Tally::Answer()).number, "228432700");
    }

    void keepsUpToTheBudgetAndCountsTheRest() {
        for (const KeepBudget budget :
             {KeepBudget{7, everyWall}, KeepBudget{everyWall, std::uint64_t{7} * 20 * 11 * sizeof(Length)}}) {
            const RunResult result =
                runJob({.order = 20, .walls = 500, .device = nativeThreads, .keep = budget}, false);
            QCOMPARE(result.walls.size(), 7U);
            QCOMPARE(result.counted, 500U);
        }
    }

    void aDriversMessagesReachTheOwner() {
        Run run({.walls = 1, .device = nativeThreads});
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
