#include "core/run/tuner.h"

namespace bricklayer {

Tuner::Tuner(RunSettings settings, double secondsEach) : settings_(std::move(settings)) {
    settings_.job.walls = everyWall;
    settings_.timeLimit = secondsEach;
    settings_.delivery = {};
}

void Tuner::stop() {
    isStopped_ = true;
    run_->stop();
}

void Tuner::startRun(std::size_t workgroupSize) {
    settings_.machine.workgroup = workgroupSize;
    run_ = std::make_unique<Run>(settings_);
    settings_.job.seed = run_->settings().job.seed;  // One for all sizes.
    connect(run_.get(), &Run::finished, this, &Tuner::onRunFinished, Qt::QueuedConnection);
    run_->start();
}

void Tuner::onRunFinished() {
    constexpr std::size_t largestTried = 1024;
    const std::size_t size = settings_.machine.workgroup.value_or(0);
    if (const auto& failure = run_->failure()) {
        const bool isPastTheLimit = failure->kind() == Failure::Kind::BadInput && size > 1;
        emit finished(isPastTheLimit ? std::nullopt : failure);
    } else if (isStopped_) {
        emit finished(std::nullopt);
    } else if (run_->pipeline().device == nullptr) {
        emit finished(badInput("there is no workgroup size to tune: this job runs {}", run_->place()));
    } else {
        const double rate = run_->wallsPerSecond();
        if (rate > bestRate_) std::tie(bestSize_, bestRate_) = std::pair(size, rate);
        emit measured(size, rate);
        if (size == largestTried)
            emit finished(std::nullopt);
        else
            startRun(size < 16 ? 4 * size : 2 * size);
    }
}

}  // namespace bricklayer
