#include "core/enumerate/job_scheduler.h"
#include "core/find/attempt_order.h"
#include "core/find/placement.h"
#include "core/output/wall_keeper.h"
#include "tests/support/suite.h"

namespace bricklayer::test {

// What a run decides, with no threads, no events and no device.
class PolicyTest : public QObject {
    Q_OBJECT

    // A fingerprint of 0 stands for an attempt that died.
    static FoundBatchPointer batchOf(std::uint64_t begin, const std::vector<std::uint64_t>& fingerprints) {
        FoundBatch batch{{begin, begin + fingerprints.size()}, {}, WallBatch(tallest(2))};
        batch.walls.resize(fingerprints.size());
        for (std::size_t place = 0; place < fingerprints.size(); ++place)
            if (fingerprints[place] != 0) batch.finds.push_back({begin + place, 2 * fingerprints[place], place});
        return std::make_shared<FoundBatch>(std::move(batch));
    }

    static std::vector<std::uint64_t> attemptsTaken(AttemptOrder& order) {
        std::vector<std::uint64_t> attempts;
        while (const NewWalls* const walls = order.next()) {
            for (std::size_t index = 0; index < walls->size(); ++index) {
                std::optional<Origin> origin;
                walls->tellOrigin(index, origin);
                attempts.push_back(origin.value_or(Origin()).attempt);
            }
        }
        return attempts;
    }

    using RequestSet = std::multiset<std::vector<std::uint32_t>>;

    // Does so many jobs, the last only in part, and returns what is then left to do.
    static std::optional<Backlog> work(const Enumeration& enumeration, const Backlog& start, int jobs,
                                       RequestSet& done) {
        FirstRowSupply supply(start);
        std::array producers{Producer(enumeration, supply), Producer(enumeration, supply)};
        JobScheduler scheduler(enumeration, 5, 2, 3, start);
        JobLedger ledger;
        for (int turn = 0; jobs > 0 && !scheduler.isComplete(); ++turn) {
            if (Producer& producer = producers.at(turn % 2); scheduler.takesProduction() && !producer.isFinished()) {
                scheduler.add(producer.produce(7));
                if (producer.isFinished()) scheduler.endProducer();
            }
            const JobPointer job = scheduler.issue();
            if (!job) continue;
            ledger.open(job);
            const std::size_t requests = --jobs == 0 ? job->requests.size() / 2 : job->requests.size();
            for (auto rows = std::span(job->requests.rows).first(requests * enumeration.hostRows); !rows.empty();
                 rows = rows.subspan(enumeration.hostRows))
                done.emplace(rows.begin(), rows.begin() + enumeration.hostRows);
            ledger.settle({.jobNumber = job->number, .isLast = jobs != 0, .requests = requests});
            if (jobs != 0) scheduler.endJob();
        }
        producers[0].produce(7);  // Made, but never taken.
        Backlog backlog = scheduler.backlog();
        ledger.addTo(backlog);
        return scheduler.isComplete() ? std::nullopt : std::optional(backlog);
    }

private slots:
    void wallsLeaveInTheOrderOfTheirAttemptsWithoutRepeats() {
        AttemptOrder order({tallest(2)}, 4, 0);
        QCOMPARE(order.attemptLimit(), 4U);
        order.add(batchOf(3, {7, 9, 5, 6}));
        QVERIFY(attemptsTaken(order).empty());
        order.add(batchOf(0, {7, 0, 8}));
        QCOMPARE(attemptsTaken(order), (std::vector<std::uint64_t>{0, 2, 4, 5}));
        QVERIFY(order.hasEnough());
    }

    void wastedAttemptsRaiseTheLimitAndEndlessRepeatsEndTheSearch() {
        AttemptOrder order({tallest(2)}, 3, 0);
        order.add(batchOf(0, {1, 1, 0}));
        attemptsTaken(order);
        QCOMPARE(order.attemptLimit(), 3U + 2 + 2);
        order.add(batchOf(3, std::vector<std::uint64_t>(mostRepeatsInARow - 2, 1)));
        attemptsTaken(order);
        QVERIFY(!order.isExhausted());
        order.add(batchOf(order.attempts(), {1, 2}));
        QVERIFY(attemptsTaken(order).empty() && order.isExhausted());
    }

    void aResumedSearchKnowsTheEarlierWallsAndAGivenUpOneCannotBeResumed() {
        AttemptOrder order({.problem = tallest(2), .firstAttempt = 10}, everyWall, 0);
        order.rememberEarlier(std::uint64_t{2} * 5);
        order.add(batchOf(10, {5, 6}));
        QCOMPARE(attemptsTaken(order), std::vector<std::uint64_t>{11});
        QCOMPARE(order.unbrokenProgress().value_or(FindProgress()).attempts, 12U);
        const FoundBatchPointer cut = batchOf(12, {0, 7});
        cut->isGivenUp = true;
        order.add(cut);
        QCOMPARE(attemptsTaken(order), std::vector<std::uint64_t>{13});
        QVERIFY(!order.unbrokenProgress());
    }

    void theBacklogHoldsEveryRequestThatIsNotDoneOnce() {
        for (const Enumeration& enumeration :
             {Enumeration({6, 4}, {1, 3}, 1), Enumeration({5, 3}, {}, 1), Enumeration({5, 2}, {}, 3)}) {
            RequestSet unbroken;
            QVERIFY(!work(enumeration, {}, 1'000'000, unbroken));
            QVERIFY(unbroken.size() > 50);
            for (const int jobs : {2, 9}) {
                RequestSet resumed;
                for (std::optional<Backlog> left = Backlog(); left;) left = work(enumeration, *left, jobs, resumed);
                QVERIFY(resumed == unbroken);
            }
        }
    }

    void jobsInFlightAreBounded() {
        const Enumeration enumeration({6, 3}, {}, 3);
        FirstRowSupply supply;
        JobScheduler scheduler(enumeration, 2, 1, 3);
        scheduler.add(Producer(enumeration, supply).produce(40));
        QVERIFY(scheduler.issue() && scheduler.issue() && scheduler.issue() && !scheduler.issue());
        QVERIFY(!scheduler.takesProduction());
        scheduler.endJob();
        QVERIFY(scheduler.issue());
    }

    void onlyALongJobOfASmallOrderGoesToAGpu() {
        const std::vector<Platform> machine{
            {.devices = {{.kind = Device::Kind::Gpu, .memory = 1ULL << 33, .largestBuffer = 1ULL << 31}}}};
        int driverStarts = 0;
        const auto devicesFor = [&](const JobSpec& job) {
            return placeSearch(
                       job, {.threads = 4}, {},
                       [&]() -> const auto& {
                           ++driverStarts;
                           return machine;
                       })
                .devices.size();
        };
        QCOMPARE(devicesFor({.order = 20, .walls = 100}), 0U);
        QCOMPARE(devicesFor({.order = 501}), 0U);
        QCOMPARE(devicesFor({.order = 20, .variant = {.balanced = true}}), 0U);
        QCOMPARE(driverStarts, 0);
        QCOMPARE(devicesFor({.order = 20}), 1U);
    }

    void threadsAreBoundedByUseAndByMemory() {
        const Machine machine{.threads = 16};
        QCOMPARE(searchThreads({.order = 100, .walls = 3}, machine, false, 1ULL << 33), 3);
        QCOMPARE(searchThreads({.order = 20'000}, machine, false, 1ULL << 30), 2);
        VERIFY_CONTAINS(failureOf([&] { searchThreads({.order = 20'000}, machine, true, 1ULL << 30); }),
                        "3: too little memory");
    }

    void theKeeperStopsAtItsBudgetButKeepsTheFirstWall() {
        WallBatch walls({2, 1});
        for (int count = 0; count < 5; ++count) std::ranges::copy(std::array<Length, 2>{1, 2}, walls.append().begin());
        WallKeeper keeper({7, everyWall});
        QCOMPARE(keeper.keep(BatchSeries(walls), 5).size(), 5U);
        QCOMPARE(keeper.keep(BatchSeries(walls), 5).size(), 2U);
        QVERIFY(keeper.isFull());
        QVERIFY(keeper.keep(BatchSeries(walls), 5, 10).empty());
        const KeptWalls samples = keeper.keep(BatchSeries(walls), 5, 15, 2);
        QCOMPARE(samples.size(), 2U);
        QCOMPARE(samples.back().number, 20U);
        QCOMPARE(WallKeeper({7, 1}).keep(BatchSeries(walls), 5).size(), 1U);
    }
};

const bool hasPolicyTest = addSuite<PolicyTest>("policy");

}  // namespace bricklayer::test

#include "policy_test.moc"
