#include "ui/watch/player.h"

#include <QRandomGenerator>
#include <cmath>

#include "core/find/repair.h"
#include "ui/background.h"

namespace bricklayer {
namespace {

std::vector<bool> repeatedLengths(WallView wall) {
    std::vector<bool> marks;
    for (int row = 0; row < wall.height(); ++row)
        for (const Length length : wall.row(row))
            marks.push_back(length > wall.order || std::ranges::count(wall.row(row), length) > 1);
    return marks;
}

// Marked are the bricks that a single move has shifted or, in a balanced search, those that are still wrong.
ScenePointer sceneOf(const Moment& now, const Moment& before) {
    std::vector<bool> marks;
    if (now.phase == Moment::Phase::Balancing)
        marks = repeatedLengths(now.wall->view());
    else if (now.phase == Moment::Phase::Evicting && now.move && now.moves == before.moves + 1)
        marks = movedBricks(before.wall->view(), now.wall->view());
    return std::make_shared<Scene>(now.wall, std::move(marks), now.gaps);
}

}  // namespace

Player::Player() {
    clock_.setInterval(16);
    connect(&clock_, &QTimer::timeout, this, [this] {
        movesDue_ += speed_ * std::exchange(sinceTick_, {}).seconds();
        makeDueMoves();
    });
}

void Player::watch(WallPointer start) {
    if (start->order > largestWatchedOrder)
        throw badInput("the search can be watched up to n = {}", largestWatchedOrder);
    const int order = start->order;
    open(order, false,
         [start = std::move(start), seed = QRandomGenerator::global()->generate64()](const std::stop_token& /*stop*/) {
             return Replay{playRepair(start->view(), seed), std::uint64_t(4 * start->order * start->order)};
         });
}

void Player::replay(WallPointer found) {
    const int order = found->order;
    open(order, true, [found = std::move(found)](const std::stop_token& stop) { return replayOf(*found, stop); });
}

// For a repair, the number of moves is only a guess.
void Player::open(int order, bool isReplay, const std::function<Replay(const std::stop_token&)>& prepare) {
    close();
    isOpen_ = true;
    isReplay_ = isReplay;
    const std::stop_token stop = stop_.get_token();
    inBackground(
        this, [prepare, stop] { return prepare(stop); },
        [this, stop, order](Replay ready) {
            constexpr int largestFollowedOrder = 30;
            constexpr double secondsForLargeWall = 40;
            if (stop.stop_requested()) return;
            playback_ = std::move(ready.playback);
            if (isReplay_) movesInAll_ = ready.moves;
            emit speedSuggested(order > largestFollowedOrder ? double(ready.moves) / secondsForLargeWall : 0);
            fetchFrame(0);
        },
        [this, stop](const Failure& failure) {
            if (!stop.stop_requested()) fail(failure);
        });
    emit changed();
}

void Player::close() {
    if (!std::exchange(isOpen_, false)) return;
    std::exchange(stop_, {}).request_stop();
    clock_.stop();
    playback_.reset();
    movesInAll_.reset();
    frame_ = {};
    movesDue_ = 0;
    isPaused_ = isSkipping_ = isFetching_ = false;
    emit changed();
}

void Player::fail(const Failure& failure) {
    close();
    emit failed(failure);
}

void Player::setPaused(bool isPaused) {
    if (!isPlaying()) return;
    if (isPaused && !isPaused_) movesDue_ = 0;
    isPaused_ = isPaused;
    isSkipping_ = false;
    sinceTick_ = {};
    isPaused || !frame_.scene ? clock_.stop() : clock_.start();
    emit changed();
}

void Player::setSpeed(double movesPerSecond) {
    speed_ = movesPerSecond;
    if (!isPaused_) movesDue_ = std::min(movesDue_, 1.0);
}

void Player::step() {
    setPaused(true);
    ++movesDue_;
    makeDueMoves();
}

void Player::skipToEnd() {
    setPaused(false);
    isSkipping_ = true;
    makeDueMoves();
}

void Player::makeDueMoves() {
    if (isFetching_ || !frame_.scene || hasEnded()) return;
    // A frame costs about as much as a move for each brick.
    const std::uint64_t most = std::max<std::uint64_t>(200'000, frame_.moment.wall->bricks.size());
    const auto moves = isSkipping_ ? most : std::min(most, std::uint64_t(movesDue_));
    movesDue_ -= std::floor(movesDue_);
    if (moves > 0) fetchFrame(moves);
}

void Player::fetchFrame(std::uint64_t moves) {
    isFetching_ = true;
    const std::stop_token stop = stop_.get_token();
    inBackground(
        this,
        [playback = playback_, before = frame_.moment, moves] {
            const Moment now = playback->advance(moves);
            return Frame{now, sceneOf(now, before)};
        },
        [this, stop](Frame frame) {
            if (stop.stop_requested()) return;
            isFetching_ = false;
            const bool isFirst = !std::exchange(frame_, std::move(frame)).scene;
            if (isFirst && !isSkipping_) setPaused(isPaused_);
            if (hasEnded()) clock_.stop();
            emit advanced();
            emit changed();
            if (isPaused_ || isSkipping_) makeDueMoves();
        },
        [this, stop](const Failure& failure) {
            if (!stop.stop_requested()) fail(failure);
        });
}

}  // namespace bricklayer
