#include "app/run/stage.h"

#include "app/files/output_file.h"

namespace bricklayer {

void Stage::wake() {
    if (!std::exchange(isScheduled_, true)) QMetaObject::invokeMethod(this, &Stage::pump, Qt::QueuedConnection);
}

void Stage::pump() {
    isScheduled_ = false;
    if (context_.paused || isStopping()) return;
    try {
        if (step()) wake();
    } catch (...) {
        report();
    }
}

void Stage::shutDown() {
    try {
        close();
    } catch (...) {
        report();
    }
}

void Stage::end(Ending ending) {
    if (ending == Ending::Complete) context_.isComplete = true;
    context_.stop.request_stop();
    emit ended(ending);
}

void Stage::report() {
    try {
        throw;
    } catch (const PipeClosed&) {
        end(Ending::PipeClosed);
    } catch (...) {
        context_.stop.request_stop();
        emit failed(currentFailure());
    }
}

}  // namespace bricklayer
