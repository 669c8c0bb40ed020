#pragma once

#include "core/run/run.h"

namespace bricklayer {

// Runs a job briefly at one workgroup size after another, up to the kernel's limit.
class Tuner : public QObject {
    Q_OBJECT

public:
    Tuner(RunSettings settings, double secondsEach);

    void start() { startRun(1); }
    void stop();

    const Run& currentRun() const { return *run_; }
    std::size_t bestSize() const { return bestSize_; }

signals:
    void measured(std::size_t workgroupSize, double wallsPerSecond);
    void finished(const std::optional<bricklayer::Failure>& failure);

private:
    void startRun(std::size_t workgroupSize);
    void onRunFinished();

    RunSettings settings_;
    std::unique_ptr<Run> run_;
    bool isStopped_ = false;
    std::size_t bestSize_ = 0;
    double bestRate_ = 0;
};

}  // namespace bricklayer
