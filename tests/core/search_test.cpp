#include "core/find/native_search.h"
#include "core/find/repair.h"
#include "core/find/repeat_filter.h"
#include "tests/support/suite.h"

namespace bricklayer::test {

class SearchTest : public QObject {
    Q_OBJECT

    static void checkFound(const Problem& problem, std::uint64_t seed) {
        const Wall wall = findFirstWall(problem, seed);
        QCOMPARE(wall.order, problem.order);
        QCOMPARE(wall.view().height(), problem.height);
        QCOMPARE(flawOf(wall.view(), problem.variant), "");
    }

    static std::uint64_t repeatsAmong(RepeatFilter& filter, std::uint64_t walls, std::size_t batchSize) {
        std::uint64_t repeats = 0;
        std::vector<Find> batch(batchSize);
        for (std::uint64_t wall = 0; wall < walls;) {
            for (Find& find : batch) find.fingerprint = kernel::scramble(++wall);
            const std::vector<bool>& isRepeat = filter.sift(batch);
            repeats += std::count(isRepeat.begin(), isRepeat.end(), true);
        }
        return repeats;
    }

private slots:
    void findsEveryOrderOnSeveralSeeds() {
        for (int order = 2; order <= 200; ++order)
            for (const std::uint64_t seed : {0ULL, 1ULL, 0xffffffffffffffffULL}) checkFound(tallest(order), seed);
    }

    void findsCorralsAndSymmetricWalls() {
        for (int order = 2; order <= 200; ++order) {
            checkFound(tallest(order, {.corral = true}), order);
            checkFound(tallest(order, {.symmetric = true}), order);
        }
    }

    void findsLowerWalls() {
        for (const int order : {5, 30, 72, 73, 150, 601}) {
            for (const int height : {1, 2, 3, order / 4 + 1, order / 2 - 1, order / 2}) {
                checkFound({order, height}, 7);
                checkFound({order, height, {.corral = true}}, 7);
                if (height % 2 == 0) checkFound({order, height, {.symmetric = true}}, 7);
            }
        }
    }

    void findsLargeWalls() {
        for (const Variant variant : {Variant{}, Variant{.corral = true}, Variant{.symmetric = true}})
            for (const int order : {1022, 1023, 1024}) checkFound(tallest(order, variant), 3);
    }

    void slicingDoesNotChangeTheOutcome() {
        for (const int order : {9, 40, 100}) {
            const Problem problem = tallest(order);
            const auto laidIn = [&](std::uint32_t steps) {
                std::vector<Length> bricks(problem.brickCount());
                NativeStrand strand(planSearch(problem));
                strand.start(5, 2, bricks);
                while (strand.isActive()) strand.advance(steps);
                return std::pair(bricks, strand.state().fingerprint);
            };
            QCOMPARE(laidIn(1), laidIn(1 << 30));
            QCOMPARE(laidIn(37), laidIn(1 << 30));
        }
    }

    void aTrappedWalkLaysItsMiddleAgain() {
        const Problem problem = tallest(96);
        std::vector<Length> bricks(problem.brickCount());
        NativeStrand strand(planSearch(problem));
        std::uint64_t attempt = 0;
        for (; attempt < 1000 && (strand.state().relays == 0 || strand.state().phase != kernel::Stable); ++attempt)
            for (strand.start(1, attempt, bricks); strand.isActive();) strand.advance(1000);
        QVERIFY(attempt < 1000);
        QCOMPARE(flawOf({problem.order, bricks, {}}), "");
        // A replay reads the rows on the way, which must not upset the second laying.
        const Wall wall = Wall::copyOf({problem.order, bricks, {}}, Origin{BRICKLAYER_VERSION, "", 1, attempt - 1});
        const Replay replay = replayOf(wall, {});
        Moment now;
        while (now.phase != Moment::Phase::Done) now = replay.playback->advance(999);
        QVERIFY(now.wall->bricks == wall.bricks);
    }

    void invariantsHoldAtEveryStepAndNoticeDamage() {
        for (const Problem& problem : {tallest(11), tallest(20, {.corral = true}), tallest(14, {.symmetric = true}),
                                       tallest(96), tallest(98, {.symmetric = true})}) {
            std::vector<Length> bricks(problem.brickCount());
            NativeStrand strand(planSearch(problem));
            for (strand.start(1, 0, bricks); strand.isActive(); strand.advance(problem.order / 5))
                QCOMPARE(std::string(strand.brokenInvariant()), "");
        }
        std::vector<Length> bricks(tallest(96).brickCount());
        NativeStrand strand(planSearch(tallest(96)));
        for (strand.start(1, 0, bricks); strand.state().phase != kernel::Evicting;) strand.advance(1);
        bricks[0] = bricks[1];
        QCOMPARE(std::string(strand.brokenInvariant()), "a row is no permutation");
    }

    void repeatFilterRemembersEveryWall() {
        constexpr std::uint64_t walls = 5'000'000;
        RepeatFilter filter;
        QCOMPARE(repeatsAmong(filter, walls, 50'000), 0U);
        QCOMPARE(repeatsAmong(filter, walls + 1000, 1000), walls);
        const std::vector<Find> twice{{0, 8}, {1, 6}, {2, 8}};
        QCOMPARE(filter.sift(twice), (std::vector{false, false, true}));
    }

    void aFullFilterStopsWithTheReason() {
        RepeatFilter filter(mebibyte);
        VERIFY_CONTAINS(failureOf([&] { repeatsAmong(filter, mebibyte, 1024); }), "3: too little memory to go on");
    }

    void repairsAnyDeal() {
        for (const int order : {2, 3, 4, 6, 11, 40, 101}) {
            for (const Variant variant : {Variant{}, Variant{.corral = true}}) {
                const Wall puzzle = dealtRows(tallest(order, variant), order);
                QCOMPARE(flawOf(repairGently(puzzle.view(), 1, {}).value_or(Wall()).view(), variant), "");
            }
        }
    }

    void repairMovesLittleOfANearlyRightWall() {
        const Wall puzzle = wallOf({{1, 2, 4, 3}, {2, 4, 3, 1}, {4, 1, 2, 3}});
        const Wall repaired = repairGently(puzzle.view(), 1, {}).value_or(Wall());
        const std::vector<bool> moved = movedBricks(puzzle.view(), repaired.view());
        QCOMPARE(std::count(moved.begin(), moved.end(), true), 2);
    }

    void repairStopsAndRefuses() {
        std::stop_source stop;
        stop.request_stop();
        QVERIFY(!repairGently(dealtRows(tallest(50), 1).view(), 1, stop.get_token()));
        VERIFY_CONTAINS(failureOf([] {
                            Repair(wallOf({{1, 2}, {2, 1}, {1, 2}}).view(), 1);
                        }),
                        "The greatest height is 2");
    }
};

const bool hasSearchTest = addSuite<SearchTest>("search");

}  // namespace bricklayer::test

#include "search_test.moc"
