#include "core/find/playback.h"

#include "core/find/native_search.h"
#include "core/find/repair.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace bricklayer::test {

class PlaybackTest : public QObject {
    Q_OBJECT

    static std::set<Position> jointsOf(WallView wall, int row) {
        std::set<Position> joints;
        Position position = wall.shift(row);
        for (const Length length : wall.row(row)) joints.insert((position += length) % wall.width());
        return joints;
    }

    // What is told of a move must be what the two walls show.
    static void checkMove(const Moment& before, const Moment& after) {
        const Move move = after.move.value_or(Move());
        QVERIFY(after.move && before.walker == move.from);
        const std::set<Position> was = jointsOf(before.wall->view(), move.from.row);
        const std::set<Position> is = jointsOf(after.wall->view(), move.from.row);
        const Position width = after.wall->view().width();
        QVERIFY(was.contains(move.from.position) && is.contains(move.to));
        QVERIFY(was.contains((move.from.position + width - move.left) % width) &&
                was.contains((move.from.position + move.right) % width));
        QCOMPARE(is.contains(move.from.position), move.kind == Move::Kind::Stay);
        QCOMPARE((move.to + width - move.from.position + move.left) % width == move.right,
                 move.kind == Move::Kind::Flip);
        if (move.landing == Move::Landing::Evicts)
            QVERIFY(jointsOf(after.wall->view(), move.evictedRow).contains(move.to));
    }

private slots:
    void everyMoveIsToldTrulyAndTheEndIsTheWall() {
        std::set<std::pair<Move::Kind, Move::Landing>> seen;
        for (const Problem& problem :
             {tallest(4), tallest(12), tallest(13, {.corral = true}), tallest(18, {.symmetric = true})}) {
            for (std::uint64_t seed = 1; seed <= 5; ++seed) {
                const Wall wall = findFirstWall(problem, seed);
                const Replay replay = replayOf(wall, {});
                Moment now = replay.playback->advance(0);
                while (now.phase != Moment::Phase::Done) {
                    const Moment before = std::exchange(now, replay.playback->advance(1));
                    checkMove(before, now);
                    seen.emplace(now.move.value_or(Move()).kind, now.move.value_or(Move()).landing);
                }
                QCOMPARE(now.moves, replay.moves);
                QVERIFY(now.wall->bricks == wall.bricks);
            }
        }
        QVERIFY(seen.size() >= 6);
    }

    void aSweepLaysRowsThatStayPermutations() {
        for (const Variant variant : {Variant{}, {.corral = true}, {.symmetric = true}}) {
            const Wall wall = findFirstWall(tallest(174, variant), 2);
            const Replay replay = replayOf(wall, {});
            Moment now = replay.playback->advance(1500);
            QCOMPARE(now.phase, Moment::Phase::Sweeping);
            QVERIFY(!flawOf(now.wall->view()).contains("permutation"));
            for (int row = 0; row < wall.view().height(); ++row) {
                const int laid = now.gaps[row].first;
                QVERIFY(laid > 0 && laid < now.gaps[row].end);
                QVERIFY(std::ranges::equal(now.wall->view().row(row).first(laid), wall.view().row(row).first(laid)));
            }
            while (now.phase != Moment::Phase::Done) now = replay.playback->advance(777);
            QVERIFY(now.wall->bricks == wall.bricks);
        }
    }

    void aBalancedWallIsReplayedToo() {
        const WallPointer wall =
            runJob({.job = {.order = 14, .variant = {.balanced = true}, .seed = 1, .walls = 1}}).walls.at(0);
        const Replay replay = replayOf(*wall, {});
        QVERIFY(replay.playback->advance(replay.moves - 1).missingLengths > 0);
        QVERIFY(replay.playback->advance(1).wall->bricks == wall->bricks);
    }

    void aRepairEndsInAWall() {
        const auto playback = playRepair(dealtRows(tallest(9), 3).view(), 1);
        Moment now = playback->advance(0);
        while (now.phase != Moment::Phase::Done) {
            const Moment before = std::exchange(now, playback->advance(1));
            checkMove(before, now);
        }
        QCOMPARE(flawOf(now.wall->view()), "");
    }

    void aWallThatItsSeedDoesNotGiveIsRefused() {
        Wall wall = findFirstWall(tallest(20), 1);
        std::ranges::swap_ranges(wall.row(0), wall.row(1));
        VERIFY_CONTAINS(failureOf([&] { replayOf(wall, {}); }), "does not give this wall");
        wall.origin.reset();
        VERIFY_CONTAINS(failureOf([&] { replayOf(wall, {}); }), "no seed");
    }
};

const bool hasPlaybackTest = addSuite<PlaybackTest>("playback");

}  // namespace bricklayer::test

#include "playback_test.moc"
