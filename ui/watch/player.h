#pragma once

#include <QTimer>

#include "core/failure.h"
#include "core/find/playback.h"
#include "core/stopwatch.h"
#include "ui/render/scene.h"

namespace bricklayer {

constexpr int largestWatchedOrder = 300;

// Plays a search at a speed that a person can follow. It has scenes of its own, so watching changes no wall.
// Moves are made in the background, and as many at a time as are due.
class Player : public QObject {
    Q_OBJECT

public:
    struct Frame {
        Moment moment;
        ScenePointer scene;
    };

    Player();
    ~Player() override { stop_.request_stop(); }

    void watch(WallPointer start);
    void replay(WallPointer found);
    void close();

    void setPaused(bool isPaused);
    void setSpeed(double movesPerSecond);
    void step();  // It pauses too.
    void skipToEnd();

    bool isOpen() const { return isOpen_; }
    bool isReplay() const { return isReplay_; }
    bool isPaused() const { return isPaused_; }
    bool hasEnded() const { return frame_.moment.phase == Moment::Phase::Done; }
    bool isPlaying() const { return isOpen_ && !hasEnded(); }  // Paused or not.
    double speed() const { return speed_; }
    const Frame& frame() const { return frame_; }  // It has no scene until the search is ready.
    std::optional<std::uint64_t> movesInAll() const { return movesInAll_; }

signals:
    void changed();
    void advanced();
    // For a large wall, which takes too many moves to follow each; 0 for a small one.
    void speedSuggested(double movesPerSecond);
    void failed(const bricklayer::Failure& failure);

private:
    void open(int order, bool isReplay, const std::function<Replay(const std::stop_token&)>& prepare);
    void makeDueMoves();
    void fetchFrame(std::uint64_t moves);
    void fail(const Failure& failure);

    std::stop_source stop_;  // Results of an earlier one are dropped.
    std::shared_ptr<Playback> playback_;
    std::optional<std::uint64_t> movesInAll_;
    Frame frame_;
    QTimer clock_;
    Stopwatch sinceTick_;
    double speed_ = 1;
    double movesDue_ = 0;
    bool isOpen_ = false;
    bool isReplay_ = false;
    bool isPaused_ = false;
    bool isSkipping_ = false;
    bool isFetching_ = false;
};

}  // namespace bricklayer
