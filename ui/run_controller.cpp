#include "ui/run_controller.h"

#include "ui/failure_text.h"
#include "ui/text.h"

namespace bricklayer {

RunController::RunController() {
    ticker_.setInterval(100);
    connect(&ticker_, &QTimer::timeout, this, &RunController::tick);
}

void RunController::enter(State state) {
    state_ = state;
    emit stateChanged();
}

void RunController::start(const RunSettings& settings) {
    abandon();
    auto* const run = run_ = new Run(settings);
    run->setParent(this);
    connect(run, &Run::started, this, [this, run] {
        enter(run->isPaused() ? State::Paused : State::Running);
        ticker_.start();
        emit started(*run);
    });
    connect(run, &Run::wallsKept, this, [this, run](const WallList& walls) {
        if (run == run_) arrived_.insert(arrived_.end(), walls.begin(), walls.end());
    });
    connect(run, &Run::wallGlimpsed, this, [this, run](const WallPointer& wall) {
        if (run == run_) emit wallGlimpsed(wall);
    });
    connect(run, &Run::driverComplained, this,
            [this](const QString& text) { emit troubled(tr("The driver says: %1").arg(text)); });
    connect(run, &Run::finished, this, [this, run] { onFinished(run); });
    enter(State::Preparing);
    run->start();
}

void RunController::abandon() {
    stop();
    ticker_.stop();
    arrived_.clear();
    if (Run* const run = std::exchange(run_, nullptr); run != nullptr && run->isFinished()) run->deleteLater();
}

std::optional<RunSettings> RunController::runToFile() const {
    const bool isGoing = isUnfinished() && state_ != State::Idle && state_ != State::Tuning;
    return isGoing && run_->settings().delivery.output ? std::optional(run_->settings()) : std::nullopt;
}

void RunController::tick() {
    if (!arrived_.empty()) emit wallsKept(std::exchange(arrived_, {}));
    if (run() == nullptr) return;
    run_->askForGlimpse();
    emit ticked(*run_);
}

void RunController::onFinished(Run* run) {
    if (const auto& failure = run->failure()) {
        const std::string partials = run->written().partialsInWords();
        emit troubled(failureText(*failure) + (partials.empty() ? "" : ". " + sentence(partials)));
    } else if (run->settings().delivery.output) {
        emit wrote(run->written());
    }
    if (run != run_) return run->deleteLater();
    ticker_.stop();
    tick();
    if (state_ != State::Tuning) enter(State::Idle);
    emit finished(*run);
}

void RunController::tune(const RunSettings& settings) {
    constexpr double secondsEach = 0.6;
    stop();
    auto* const tuner = tuner_ = new Tuner(settings, secondsEach);
    tuner->setParent(this);
    connect(tuner, &Tuner::measured, this, [this, tuner] { emit tuningMeasured(tuner->currentRun()); });
    connect(tuner, &Tuner::finished, this, [this, tuner](const std::optional<Failure>& failure) {
        tuner->deleteLater();
        if (tuner != tuner_) return;
        tuner_ = nullptr;
        enter(State::Idle);
        if (failure)
            emit troubled(failureText(*failure));
        else
            emit tuningFinished(tuner->bestSize());
    });
    enter(State::Tuning);
    tuner->start();
}

void RunController::setPaused(bool paused) {
    if (state_ != State::Running && state_ != State::Paused) return;
    run_->setPaused(paused);
    enter(paused ? State::Paused : State::Running);
}

void RunController::stop() {
    if (tuner_ != nullptr) std::exchange(tuner_, nullptr)->stop();
    if (run_ != nullptr) run_->stop();
    if (state_ != State::Idle) enter(State::Idle);
}

}  // namespace bricklayer
