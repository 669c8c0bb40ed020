#include "core/find/playback.h"

#include <algorithm>

#include "core/failure.h"
#include "core/find/balancer.h"
#include "core/find/onlooker.h"
#include "core/find/repair.h"

namespace bricklayer {
namespace {

// One attempt of the search, with the interface of a Repair. A position swept counts as a move.
class Attempt {
public:
    Attempt(const Problem& problem, const Origin& origin)
        : wall_{problem.order, BulkVector<Length>(problem.brickCount(), 0), problem.shifts()},
          strand_(planSearch(problem)) {
        strand_.start(origin.seed, origin.attempt, wall_.bricks);
        advance(0);
    }

    // It stops only where there is something to show.
    void advance(std::uint64_t count) {
        const std::uint64_t goal = moves() + count;
        const auto isAtRest = [&](const kernel::Strand& now) {
            return now.phase == kernel::Sweeping || (now.phase == kernel::Evicting && now.homeless != 0);
        };
        while (!isDone() && (moves() < goal || !isAtRest(strand_.state())))
            strand_.advance(std::uint32_t(std::clamp<std::uint64_t>(goal - std::min(goal, moves()), 1, 1 << 20)));
    }

    bool isDone() const { return !strand_.isActive(); }
    std::uint64_t moves() const { return strand_.state().visited + strand_.state().walked; }
    // A copy, since the search may need its rows as the sweep left them.
    Wall wall() {
        Wall wall = wall_;
        if (strand_.state().phase == kernel::Evicting) strand_.readRows(wall.bricks);
        return wall;
    }
    NativeStrand& strand() { return strand_; }

private:
    Wall wall_;
    NativeStrand strand_;
};

// Puts the bricks that a row has not laid between its two lanes.
UnlaidBricks fillGap(std::span<Length> row, int laidLeft, int laidRight) {
    std::vector<bool> isLaid(row.size() + 1, false);
    for (const auto lane : {row.first(laidLeft), row.last(laidRight)})
        for (const Length length : lane) isLaid[length] = true;
    int index = laidLeft;
    for (std::size_t length = 1; length <= row.size(); ++length)
        if (!isLaid[length]) row[index++] = Length(length);
    return {laidLeft, index};
}

template <class Search>
class EvictionPlayback : public Playback {
public:
    template <class... Arguments>
    explicit EvictionPlayback(Problem problem, const Arguments&... arguments)
        : problem_(std::move(problem)), search_(arguments...) {
        search_.advance(0);
    }

    Moment advance(std::uint64_t moves) override {
        Moment moment;
        if (moves > 1) search_.advance(moves - 1);
        if (moves > 0) moment.move = step();
        moment.moves = search_.moves();
        Wall wall = search_.wall();
        if (search_.isDone()) {
            moment.phase = Moment::Phase::Done;
        } else if (isEvicting()) {
            moment.walker = Onlooker(search_.strand(), problem_).walker();
        } else {
            moment.phase = Moment::Phase::Sweeping;
            moment.gaps = fillGaps(wall);
        }
        completeWall(problem_, wall.bricks);
        moment.wall = std::make_shared<Wall>(std::move(wall));
        return moment;
    }

private:
    bool isEvicting() { return search_.strand().state().phase == kernel::Evicting; }

    std::optional<Move> step() {
        const auto onlooker = isEvicting() ? std::optional(Onlooker(search_.strand(), problem_)) : std::nullopt;
        search_.advance(1);
        return onlooker ? onlooker->move() : std::nullopt;
    }

    std::vector<UnlaidBricks> fillGaps(Wall& wall) {
        const kernel::Lane* const lanes = search_.strand().workspace().lanes;
        const int rows = int(search_.strand().plan().rows);
        std::vector<UnlaidBricks> gaps(problem_.height);
        for (int row = 0; row < rows; ++row) {
            const UnlaidBricks gap = gaps[row] = fillGap(wall.row(row), lanes[row].laid, lanes[rows + row].laid);
            if (problem_.variant.symmetric)
                gaps[problem_.height - 1 - row] = {wall.order - gap.end, wall.order - gap.first};
        }
        return gaps;
    }

    Problem problem_;
    Search search_;
};

class BalancingPlayback : public Playback {
public:
    BalancingPlayback(const Problem& problem, const Origin& origin)
        : problem_(problem), balancer_(problem, origin.seed, origin.attempt) {}

    Moment advance(std::uint64_t moves) override {
        balancer_.advance(moves);
        Wall wall{problem_.order, BulkVector<Length>(problem_.brickCount()), problem_.shifts()};
        balancer_.readRows(wall.bricks);
        return {
            .phase = balancer_.isSolved() || balancer_.hasGivenUp() ? Moment::Phase::Done : Moment::Phase::Balancing,
            .moves = balancer_.steps(),
            .wall = std::make_shared<Wall>(std::move(wall)),
            .missingLengths = balancer_.missingLengths()};
    }

private:
    Problem problem_;
    Balancer balancer_;
};

std::unique_ptr<Playback> playAttempt(const Problem& problem, const Origin& origin) {
    if (kindFor(JobKind::Find, problem.variant).method == WallKind::Method::Balancer)
        return std::make_unique<BalancingPlayback>(problem, origin);
    return std::make_unique<EvictionPlayback<Attempt>>(problem, problem, origin);
}

}  // namespace

std::unique_ptr<Playback> playRepair(WallView start, std::uint64_t seed) {
    return std::make_unique<EvictionPlayback<Repair>>(shapeOf(start), start, seed);
}

Replay replayOf(const Wall& wall, const std::stop_token& stop) {
    if (!wall.origin) throw badInput("this wall has no seed, so there is no attempt to replay");
    if (wall.givens) throw badInput("a wall with its own lengths or with pins has no replay");
    const Origin& origin = *wall.origin;
    const auto kinds = wallKinds();
    const auto kind =
        std::ranges::find(kinds, origin.variant, [](const WallKind& each) { return each.variant.options(); });
    if (kind == kinds.end()) throw badInput("this wall was found as \"{}\", which is no kind of wall", origin.variant);
    const Problem problem{wall.order, wall.view().height(), kind->variant};
    requireSolvable(problem);
    // The search's own wall, and two pictures of it with their indexes.
    requireMemory(7.0 * double(wall.view().bricks.size_bytes()), "a replay");

    const std::uint64_t slice = std::max<std::uint64_t>(100'000, wall.bricks.size() / 8);
    Moment end;
    for (const auto rehearsal = playAttempt(problem, origin); end.phase != Moment::Phase::Done;
         end = rehearsal->advance(slice))
        if (stop.stop_requested()) throw badInput("cancelled");
    if (end.wall->bricks != wall.bricks)
        throw answerIsNo(
            "seed {} does not give this wall at attempt {}. It was found by Bricklayer {}, or changed since",
            origin.seed, origin.attempt, origin.version);
    return {playAttempt(problem, origin), end.moves};
}

}  // namespace bricklayer
