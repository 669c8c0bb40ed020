#include "core/run/run.h"

#include <QEventLoop>
#include <QRandomGenerator>

#include "core/compute/driver_messages.h"
#include "core/enumerate/enumeration.h"
#include "core/feasibility.h"
#include "core/find/highest.h"
#include "core/words.h"

namespace bricklayer {
namespace {

constexpr double defaultEstimateSeconds = 5;

void leave(Stage* stage) { QMetaObject::invokeMethod(stage, &Stage::leave); }

}  // namespace

Run::Run(RunSettings settings) {
    if (!settings.job.seed) settings.job.seed = QRandomGenerator::system()->generate();
    if (settings.job.kind == JobKind::Count && settings.job.estimate && !settings.timeLimit)
        settings.timeLimit = defaultEstimateSeconds;
    context_.settings = std::move(settings);
    context_.announce = [this](const std::string& step) { emit settingUp(QString::fromStdString(step)); };
    deadline_.setSingleShot(true);
    deadline_.setTimerType(Qt::PreciseTimer);
    connect(&deadline_, &QTimer::timeout, this, [this] {
        context_.control.endWith(Ending::TimeUp);
        windDown();
    });
    connect(&driverPoll_, &QTimer::timeout, this, &Run::passOnDriverMessages);
}

Run::~Run() {
    context_.control.interrupt();
    if (setupThread_) setupThread_->wait();
    for (std::size_t index = 0; index < threads_.size(); ++index) {
        if (index >= stagesShutDown_) leave(stages_[index]);
        threads_[index]->wait();
    }
}

void Run::start() {
    sinceStart_ = {};
    setupThread_.reset(QThread::create([this] { prepare(); }));
    connect(setupThread_.get(), &QThread::finished, this, &Run::launch);
    setupThread_->start();
    if (!setupThread_->isRunning() && !setupThread_->isFinished()) {
        setupFailure_ = resourceFailure("too little memory to start a thread");
        QMetaObject::invokeMethod(this, &Run::launch, Qt::QueuedConnection);
    }
}

// On the set-up thread. Nothing that it touches is read until launch().
void Run::prepare() {
    try {
        const std::string heightNote = settleHeight();
        switch (settings().job.kind) {
            case JobKind::Find: pipeline_ = buildFindPipeline(context_); break;
            case JobKind::Enumerate:
                pipeline_ = isEnumeratedOnDevice(settings().job.problem()) ? buildEnumeratePipeline(context_)
                                                                           : buildFindPipeline(context_);
                break;
            case JobKind::Count: pipeline_ = buildCountPipeline(context_); break;
            case JobKind::Construct: throw std::logic_error("a construction has no stages");
        }
        pipeline_.heightNote = heightNote;
        for (const auto& stage : pipeline_.stages) stage->moveToThread(thread());
    } catch (const PipeClosed&) {
        // Stopped during the set-up.
    } catch (...) {
        setupFailure_ = currentFailure();
    }
}

std::string Run::settleHeight() {
    JobSpec& job = context_.settings.job;
    if (!job.leavesHeightOpen()) return {};
    requireFeasible(job, settings().machine, nullptr);
    context_.announce("looking for the greatest height");
    const std::optional<Highest> highest =
        findHighest(job.kind == JobKind::Count ? job.problem().shape() : job.problem(), context_.control.endToken());
    if (!highest) throw PipeClosed();
    job.height = highest->height;
    return highest->inWords();
}

void Run::launch() {
    setupThread_->wait();
    setupSeconds_ = sinceStart_.seconds();
    if (setupFailure_) fail(*setupFailure_);
    if (isWindingDown_) {
        pipeline_.stages.clear();
        return shutDownStage(0);
    }
    for (auto& owned : std::exchange(pipeline_.stages, {})) {
        auto thread = std::make_unique<QThread>();
        thread->start();
        if (!thread->isRunning()) {
            fail(resourceFailure("too little memory to start a thread; try fewer threads"));
            if (threads_.empty()) shutDownStage(0);
            return;
        }
        Stage* const stage = stages_.emplace_back(owned.release());
        stage->moveToThread(thread.get());
        connect(thread.get(), &QThread::finished, stage, &QObject::deleteLater);
        connect(thread.get(), &QThread::finished, this, [this, next = stages_.size()] { shutDownStage(next); });
        connect(&context_.control, &Control::changed, stage, &Stage::wake);
        connect(stage, &Stage::ended, this, &Run::windDown);
        connect(stage, &Stage::failed, this, &Run::fail);
        connect(stage, &Stage::wallsKept, this, &Run::wallsKept);
        threads_.push_back(std::move(thread));
    }
    if (pipeline_.device != nullptr) driverPoll_.start(std::chrono::milliseconds(200));
    emit started();
    setPaused(isPaused());
    for (Stage* const stage : std::span(stages_).subspan(stagesShutDown_))
        QMetaObject::invokeMethod(stage, &Stage::wake);
}

void Run::setPaused(bool paused) {
    context_.control.change([paused](Orders& orders) { orders.isPaused = paused; });
    if (!hasStarted() || isWindingDown_) return;
    runClock(!paused);
}

void Run::askForSamples(std::size_t walls) {
    context_.control.change([walls](Orders& orders) { orders.samplesWanted = walls; });
}

void Run::askForStrands() {
    context_.control.change([](Orders& orders) { ++orders.demand.strandSample; });
}

void Run::runClock(bool running) {
    earlierSeconds_ = seconds();
    sinceResume_ = running ? std::optional(Stopwatch()) : std::nullopt;
    deadline_.stop();
    if (const auto limit = settings().timeLimit; limit && running)
        deadline_.start(int(std::max(0.0, *limit - earlierSeconds_) * 1000));
}

void Run::stop() {
    context_.control.interrupt();
    windDown();
}

void Run::fail(const Failure& failure) {
    if (!failure_) failure_ = failure;
    context_.control.endWith(Ending::Failed);
    windDown();
}

void Run::windDown() {
    if (std::exchange(isWindingDown_, true)) return;
    runClock(false);
    if (hasStarted()) shutDownStage(0);
}

// Stages end in their order, each when the one before has gone, so the output is closed last.
void Run::shutDownStage(std::size_t index) {
    if (index < stages_.size()) {
        stagesShutDown_ = index + 1;
        return leave(stages_[index]);
    }
    driverPoll_.stop();
    passOnDriverMessages();
    isFinished_ = true;
    emit finished();
}

void Run::passOnDriverMessages() {
    for (const std::string& message : takeDriverMessages()) emit driverComplained(QString::fromStdString(message));
}

std::string Run::place() const {
    const std::string where =
        pipeline_.device == nullptr
            ? "natively on " + counted(pipeline_.threads, "thread")
            : fmt::format("on {} with workgroups of {}", pipeline_.device->name, pipeline_.workgroupSize);
    return pipeline_.reason.empty() ? where : fmt::format("{} ({})", where, pipeline_.reason);
}

double Run::seconds() const { return earlierSeconds_ + (sinceResume_ ? sinceResume_->seconds() : 0); }

double Run::wallsPerSecond() const {
    return double(telemetry().walls - settings().delivery.start().walls) /
           std::max(seconds() + telemetry().leftoverSeconds, 1e-6);
}

std::optional<double> Run::progress() const {
    if (ending() == Ending::Complete || ending() == Ending::EnoughWalls) return 1;
    std::optional<double> share = telemetry().progress();
    if (settings().job.walls != everyWall)
        share = std::max(share.value_or(0), double(telemetry().walls) / double(settings().job.walls));
    if (const auto limit = settings().timeLimit) share = std::max(share.value_or(0), std::min(seconds() / *limit, 1.0));
    return share;
}

// A resumed run goes by what it has done itself.
std::optional<double> Run::secondsLeft() const {
    const double share = progress().value_or(0);
    const double before =
        std::max(telemetry().shareAtStart, double(settings().delivery.start().walls) / double(settings().job.walls));
    std::optional<double> left =
        share > before ? std::optional(seconds() * (1 - share) / (share - before)) : std::nullopt;
    if (const auto limit = settings().timeLimit) left = std::clamp(*limit - seconds(), 0.0, left.value_or(*limit));
    return left;
}

std::optional<Tally::Answer> Run::answer() const {
    return hasStarted() && pipeline_.tally ? pipeline_.tally->answer() : std::nullopt;
}

void runToEnd(Run& run) {
    QEventLoop loop;
    QObject::connect(&run, &Run::finished, &loop, &QEventLoop::quit);
    run.start();
    loop.exec();
}

}  // namespace bricklayer
