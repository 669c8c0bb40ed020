#include "ui/run_controller.h"

#include <cmath>

#include "ui/failure_text.h"
#include "ui/text.h"

namespace bricklayer {

RunController::RunController() {
    ticker_.setInterval(int(1000 * tickSeconds));
    connect(&ticker_, &QTimer::timeout, this, &RunController::tick);
}

void RunController::enter(State state) {
    state_ = state;
    emit stateChanged();
}

void RunController::start(const RunSettings& settings) {
    abandon();
    latest_ = settings;
    enter(State::Preparing);
    beginWhenFree([this, settings] { beginRun(settings); });
}

void RunController::beginWhenFree(std::function<void()> begin) {
    waiting_ = std::move(begin);
    if (isUnfinished()) emit settingUp(tr("waiting for the last run to end"));
    beginWaiting();
}

void RunController::beginWaiting() {
    if (isUnfinished()) return;
    if (!waiting_) return emit allFinished();
    ++unfinished_;
    std::exchange(waiting_, nullptr)();
}

void RunController::beginRun(const RunSettings& settings) {
    auto* const run = run_ = new Run(settings);
    run->setParent(this);
    connect(run, &Run::settingUp, this, [this, run](const QString& step) {
        if (run == run_) emit settingUp(step);
    });
    connect(run, &Run::started, this, [this, run] {
        enter(run->isPaused() ? State::Paused : State::Running);
        ticker_.start();
        emit started(*run);
    });
    connect(run, &Run::wallsKept, this, [this, run](const KeptWalls& walls) {
        if (run == run_) arrived_.insert(arrived_.end(), walls.begin(), walls.end());
    });
    connect(run, &Run::driverComplained, this,
            [this](const QString& text) { emit troubled(tr("The driver says: %1").arg(text)); });
    connect(run, &Run::finished, this, [this, run] {
        --unfinished_;
        onFinished(run);
        beginWaiting();
    });
    run->start();
}

void RunController::abandon() {
    stop();
    ticker_.stop();
    arrived_.clear();
    if (Run* const run = std::exchange(run_, nullptr); run != nullptr && run->isFinished()) run->deleteLater();
}

std::optional<RunSettings> RunController::runToFile() const {
    return isGoing() && latest_ && latest_->delivery.output ? latest_ : std::nullopt;
}

void RunController::tick() {
    if (!arrived_.empty()) emit wallsKept(std::exchange(arrived_, {}));
    if (run() == nullptr) return;
    samplesDue_ += samplesPerTick_;
    if (samplesDue_ >= 1) run_->askForSamples(std::size_t(samplesDue_));
    samplesDue_ -= std::floor(samplesDue_);
    emit ticked(*run_);
}

void RunController::onFinished(Run* run) {
    if (const auto& failure = run->failure()) {
        const std::string partials = run->written().partialsInWords();
        emit troubled(failureText(*failure) + (partials.empty() ? "" : ". " + sentence(partials)));
    } else if (run->settings().delivery.output) {
        emit wrote(run->written());
    }
    emit ended(*run);
    if (run != run_) return run->deleteLater();
    ticker_.stop();
    tick();
    if (state_ != State::Tuning) enter(State::Idle);
    emit finished(*run);
}

void RunController::tune(const RunSettings& settings) {
    stop();
    enter(State::Tuning);
    beginWhenFree([this, settings] { beginTuning(settings); });
}

void RunController::beginTuning(const RunSettings& settings) {
    constexpr double secondsEach = 0.6;
    auto* const tuner = tuner_ = new Tuner(settings, secondsEach);
    tuner->setParent(this);
    connect(tuner, &Tuner::measured, this, [this, tuner] { emit tuningMeasured(tuner->currentRun()); });
    connect(tuner, &Tuner::finished, this, [this, tuner](const std::optional<Failure>& failure) {
        tuner->deleteLater();
        --unfinished_;
        if (tuner != tuner_) return beginWaiting();
        tuner_ = nullptr;
        enter(State::Idle);
        if (failure)
            emit troubled(failureText(*failure));
        else
            emit tuningFinished(tuner->bestSize());
        beginWaiting();
    });
    tuner->start();
}

void RunController::setPaused(bool paused) {
    if (state_ != State::Running && state_ != State::Paused) return;
    run_->setPaused(paused);
    enter(paused ? State::Paused : State::Running);
}

void RunController::stop() {
    waiting_ = nullptr;
    if (tuner_ != nullptr) std::exchange(tuner_, nullptr)->stop();
    if (run_ != nullptr) run_->stop();
    if (state_ != State::Idle) enter(State::Idle);
}

}  // namespace bricklayer
