#include "core/run/stage.h"

#include <QThread>
#include <QTimer>

namespace bricklayer {

void RunContext::endWith(Ending reason) {
    Ending expected = Ending::NotYet;
    if (!ending.compare_exchange_strong(expected, reason) && reason == Ending::Failed) ending = reason;
    stop.request_stop();
}

bool RunContext::savesLeftovers() const {
    return (ending == Ending::TimeUp || ending == Ending::Stopped) && !isOutputDone &&
           (outputKeepsUp || !interrupt.stop_requested());
}

void Stage::wake() {
    if (!std::exchange(isScheduled_, true)) QMetaObject::invokeMethod(this, &Stage::pump, Qt::QueuedConnection);
}

void Stage::leave() {
    isLeaving_ = true;
    wake();
}

void Stage::pump() {
    isScheduled_ = false;
    if (hasLeft_) return;
    if (work()) return wake();
    if (!isLeaving_) return;
    // No signal tells that leftovers are no longer wanted.
    if (context_.savesLeftovers() && hasLeftovers()) return QTimer::singleShot(5, this, &Stage::wake);
    hasLeft_ = true;
    try {
        close();
    } catch (...) {
        report();
    }
    thread()->quit();
}

bool Stage::work() {
    try {
        if (isStopping()) return context_.savesLeftovers() && passOnLeftovers();
        return !(context_.paused && pauses()) && step();
    } catch (...) {
        report();
        return false;
    }
}

void Stage::end(Ending ending) {
    context_.isOutputDone = true;
    context_.endWith(ending);
    emit ended();
}

void Stage::report() {
    try {
        throw;
    } catch (const PipeClosed&) {
        end(Ending::PipeClosed);
    } catch (...) {
        context_.endWith(Ending::Failed);
        emit failed(currentFailure());
    }
}

}  // namespace bricklayer
