#include <fmt/format.h>
#include <fmt/ranges.h>

#include <QTest>
#include <random>

#include "core/count/estimate.h"
#include "core/find/given_attempt.h"
#include "core/find/highest.h"
#include "core/find/repair.h"
#include "core/wall/partial_wall.h"
#include "tests/support/own_walls.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "tests/support/walls.h"

namespace bricklayer::test {

// Own lengths and pins, against brute force on seeded random problems.
class GivensTest : public QObject {
    Q_OBJECT

    int below(int bound) { return int(random_() % bound); }

    // Pins come from a wall, so that some completion is likely, or from rows dealt at random.
    Problem randomProblem() {
        Problem problem{.order = 2 + below(4),
                        .variant = wallKinds()[below(3) == 0 ? 0 : below(int(wallKinds().size()))].variant};
        std::vector<int> lengths(problem.variant.corral ? problem.order = std::min(problem.order, 4) : problem.order);
        for (const int longest = 2 + below(6); int& length : lengths) length = 1 + below(longest);
        problem.givens = below(4) == 0 ? Givens::ofOrder(problem.order) : Givens::of(lengths);
        const int bound = std::min(greatestHeight(problem.order, problem.shape().variant, problem.givens.get()),
                                   problem.variant.corral ? 3 : 4);
        problem.height = below(2) == 0 || problem.variant.balanced ? bound : 1 + below(bound);
        Problem source = below(3) == 0 ? problem.shape() : problem;
        const std::optional<Wall> found = below(4) == 0 ? std::nullopt : probe(source, random_()).wall;
        const Wall wall = found.value_or(dealtRows(problem, random_()));
        std::vector<Pin> pins;
        for (int row = 0, share = below(4); row < problem.height; ++row)
            for (const Pin& brick : bricksOfRow(wall.view(), row))
                if (below(6) < share) pins.push_back(brick);
        problem.givens = problem.givens->withPins(pins);
        return problem;
    }

    static QByteArray described(const Problem& problem) {
        std::string text = fmt::format("{} of {}, height {}, pins", problem.variant.noun(),
                                       problem.givens->lengthsInFull(), problem.height);
        for (const Pin& pin : problem.givens->pins()) text += fmt::format(" {}:{}+{}", pin.row, pin.start, pin.length);
        return text.c_str();
    }

    static RunResult run(JobKind kind, const Problem& problem, Shard shard = {}) {
        return runJob({.job = {.kind = kind,
                               .order = problem.order,
                               .height = problem.height,
                               .variant = problem.variant,
                               .seed = 1,
                               .shard = shard,
                               .givens = problem.givens},
                       .machine = {.threads = 2}});
    }

    static std::multiset<JointWall> jointsOfAll(const WallList& walls) {
        std::multiset<JointWall> all;
        for (const WallPointer& wall : walls) all.insert(jointsOf(wall->view()));
        return all;
    }

    std::mt19937_64 random_;

private slots:
    void init() { random_.seed(13); }

    void findCountAndEnumerateAgreeWithBruteForce() {
        int withWalls = 0;
        for (int round = 0; round < 400; ++round) {
            const Problem problem = randomProblem();
            const std::set<JointWall> expected = bruteForce(problem);
            withWalls += expected.empty() ? 0 : 1;
            const auto count = run(JobKind::Count, problem).answer.value_or(Tally::Answer());
            QVERIFY2(count.number == std::to_string(expected.size()), described(problem));
            if (!unlessPlain(problem.givens) && problem.variant == Variant{}) continue;
            WallList listed = run(JobKind::Enumerate, problem, {0, 2}).walls;
            std::ranges::copy(run(JobKind::Enumerate, problem, {1, 2}).walls, std::back_inserter(listed));
            QVERIFY2(std::ranges::equal(jointsOfAll(listed), expected), described(problem));
            if (!unlessPlain(problem.givens) || !kindFor(JobKind::Count, problem.variant).isFor(JobKind::Find))
                continue;
            const RunResult found = run(JobKind::Find, problem);
            QVERIFY2(std::ranges::equal(jointsOfAll(found.walls), expected), described(problem));
            QVERIFY2(found.failure.isEmpty() != expected.empty(), described(problem));
        }
        QVERIFY(withWalls > 150 && withWalls < 380);
    }

    // A run gives so small a problem to the catalogue.
    void attemptsFindAWallOrProveThatThereIsNone() {
        for (int round = 0; round < 600; ++round) {
            const Problem problem = randomProblem();
            const std::set<JointWall> expected = bruteForce(problem);
            GivenAttempts attempts(problem);
            for (attempts.start(round, 0); attempts.isActive();) attempts.advance(1 + below(500));
            QVERIFY2(attempts.hasProvedNone() == expected.empty(), described(problem));
            QVERIFY2(expected.empty() || expected.contains(jointsOf(attempts.wall().view())), described(problem));
            if (attempts.hasWall()) QCOMPARE(flawOf(attempts.wall().view(), problem.variant), "");
        }
    }

    void theHighestWallIsThatOfBruteForce() {
        for (int round = 0; round < 300; ++round) {
            Problem problem = randomProblem();
            if (problem.variant.corral || problem.variant.balanced) continue;
            int expected = 0;
            for (problem.height = std::max(1, problem.givens->pinnedRows()); problem.height <= problem.order;
                 ++problem.height)
                if (!bruteForce(problem).empty()) expected = problem.height;
            problem.height = greatestHeight(problem.order, problem.variant, problem.givens.get());
            Highest highest;
            const QString failure = failureOf([&] { highest = findHighest(problem, {}).value_or(Highest()); });
            QVERIFY2(highest.height == expected && highest.proof != Highest::Proof::None, described(problem));
            QCOMPARE(failure.isEmpty(), expected > 0);
        }
    }

    void estimatesAreNearTheCount() {
        for (int round = 0; round < 150; ++round) {
            const Problem problem = randomProblem();
            if (problem.variant.symmetric && (hasPins(problem.givens.get()) || problem.givens->allowsPalindromes()))
                continue;
            const auto estimate = startEstimate({problem}, 1, 1);
            for (int sample = 0; sample < 1500; ++sample) estimate->slice(0);
            const auto answer = estimate->answer().value_or(Tally::Answer{"0", "0"});
            const auto expected = double(bruteForce(problem).size());
            QVERIFY2(
                std::abs(std::stod(answer.number) - expected) <= 5 * std::stod(answer.standardError) + 1e-3 * expected,
                described(problem));
        }
    }

    void repairLeavesPinsAlone() {
        for (const GivensPointer& bricks : {Givens::ofOrder(14), Givens::parse("1,1,2,3,5,8,13,21")}) {
            Problem problem{bricks->order(), bricks->hasOwnLengths() ? 5 : 8, {}, bricks};
            const Wall wall = probe(problem, 1).wall.value_or(Wall());
            std::vector<Pin> pins = bricksOfRow(wall.view(), 0);
            for (int row = 1; row < problem.height; ++row)
                pins.push_back(bricksOfRow(wall.view(), row)[below(problem.order)]);
            problem.givens = bricks->withPins(pins);
            Repair repair(dealtRows(problem, 2).view(), 3);
            while (!repair.isDone()) {
                repair.advance(7);
                for (const Pin& pin : pins)
                    QVERIFY(std::ranges::count(bricksOfRow(repair.wall().view(), pin.row), pin) == 1);
            }
            QCOMPARE(flawOf(repair.wall().view()), "");
        }
    }
};

const bool hasGivensTest = addSuite<GivensTest>("givens");

}  // namespace bricklayer::test

#include "givens_test.moc"
