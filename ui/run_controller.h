#pragma once

#include "core/run/tuner.h"

namespace bricklayer {

// The window's one run or tuning at a time. A stopped run may take a moment to wind down, since a kernel build
// cannot be broken off. The next waits for that, and of several that wait only the latest is begun.
class RunController : public QObject {
    Q_OBJECT

public:
    enum class State { Idle, Preparing, Running, Paused, Tuning };

    static constexpr double tickSeconds = 0.1;

    RunController();

    void start(const RunSettings& settings);
    void tune(const RunSettings& settings);
    void setPaused(bool paused);
    void stop();
    void askForStrands() { run_->askForStrands(); }  // Of a run that is going.

    // How many walls a second should come once the budget is spent.
    void setSampleRate(double walls) { samplesPerTick_ = walls * tickSeconds; }

    // Stops, and drops the walls that are still on their way.
    void abandon();

    State state() const { return state_; }
    bool isGoing() const { return state_ != State::Idle && state_ != State::Tuning; }

    // Whether a run is going or still winding down.
    bool isUnfinished() const { return unfinished_ > 0; }

    // The settings of the latest run, if it is writing to a file and has not been stopped.
    std::optional<RunSettings> runToFile() const;

    // The latest run, if it has started.
    const Run* run() const { return run_ != nullptr && run_->hasStarted() ? run_ : nullptr; }

signals:
    void stateChanged();
    void allFinished();
    void settingUp(const QString& step);
    void started(const bricklayer::Run& run);
    void ticked(const bricklayer::Run& run);
    void finished(const bricklayer::Run& run);
    void ended(const bricklayer::Run& run);  // These two, for abandoned runs too.
    void wrote(const bricklayer::WrittenFiles& files);
    void wallsKept(const bricklayer::KeptWalls& walls);
    void tuningMeasured(const bricklayer::Run& run);
    void tuningFinished(std::size_t bestSize);
    void troubled(const QString& message);

private:
    void enter(State state);
    void beginWhenFree(std::function<void()> begin);
    void beginWaiting();
    void beginRun(const RunSettings& settings);
    void beginTuning(const RunSettings& settings);
    void tick();
    void onFinished(Run* run);

    State state_ = State::Idle;
    Run* run_ = nullptr;  // Like the tuner, a child of this object.
    Tuner* tuner_ = nullptr;
    int unfinished_ = 0;  // Runs and tuners.
    std::function<void()> waiting_;
    std::optional<RunSettings> latest_;
    QTimer ticker_;
    KeptWalls arrived_;
    double samplesPerTick_ = 0;
    double samplesDue_ = 0;
};

}  // namespace bricklayer
