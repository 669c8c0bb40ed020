#pragma once

#include <QThread>
#include <QTimer>

#include "core/run/stage.h"
#include "core/stopwatch.h"

namespace bricklayer {

// One job from start to end, for the window and the command line alike. Its owner's thread never waits,
// except in the destructor of a run that has not finished.
class Run : public QObject {
    Q_OBJECT

public:
    explicit Run(RunSettings settings);
    ~Run() override;

    void start();
    void setPaused(bool paused);
    void stop();

    // Walls beyond the budget come only when they are asked for, and so no faster than they are drawn.
    void askForSamples(std::size_t walls);
    void askForStrands();  // They come in the telemetry.

    const RunSettings& settings() const { return context_.settings; }
    bool hasStarted() const { return !threads_.empty(); }
    bool isPaused() const { return context_.control.orders().isPaused; }
    bool isFinished() const { return isFinished_; }

    // These are for a run that has started.
    const Telemetry& telemetry() const { return context_.telemetry; }
    const Pipeline& pipeline() const { return pipeline_; }
    std::string place() const;  // "natively on 2 threads (there is no GPU)"
    double setupSeconds() const { return setupSeconds_; }
    double seconds() const;  // Searching: without set-up and pauses.
    double wallsPerSecond() const;
    std::optional<double> progress() const;
    std::optional<double> secondsLeft() const;
    std::optional<Tally::Answer> answer() const;

    // These are for a run that has finished.
    Ending ending() const { return context_.control.orders().ending; }
    const WrittenFiles& written() const { return context_.written; }
    const std::optional<Failure>& failure() const { return failure_; }

signals:
    void settingUp(const QString& step);
    void started();
    void wallsKept(const bricklayer::KeptWalls& walls);
    void driverComplained(const QString& message);
    void finished();

private:
    void prepare();
    std::string settleHeight();  // Returns how sure that is.
    void launch();
    void windDown();
    void fail(const Failure& failure);
    void shutDownStage(std::size_t index);
    void runClock(bool running);
    void passOnDriverMessages();

    RunContext context_;
    Pipeline pipeline_;
    std::optional<Failure> setupFailure_;
    std::unique_ptr<QThread> setupThread_;
    std::vector<std::unique_ptr<QThread>> threads_;
    std::vector<Stage*> stages_;  // Each is deleted on its thread, as that ends.
    std::size_t stagesShutDown_ = 0;
    QTimer deadline_;
    QTimer driverPoll_;
    Stopwatch sinceStart_;
    std::optional<Stopwatch> sinceResume_;
    double setupSeconds_ = 0;
    double earlierSeconds_ = 0;
    bool isWindingDown_ = false;
    std::optional<Failure> failure_;
    bool isFinished_ = false;
};

// Runs an event loop until the run has finished.
void runToEnd(Run& run);

}  // namespace bricklayer
