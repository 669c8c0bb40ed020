#include "core/run/stage.h"

#include <QThread>

namespace bricklayer {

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
    if (!isLeaving_ || (orders().savesLeftovers() && hasLeftovers())) return;
    hasLeft_ = true;
    guarded([this] { close(); });
    thread()->quit();
}

bool Stage::work() {
    bool hasMore = false;
    guarded([&] {
        const Orders now = orders();
        hasMore = now.hasEnded() ? now.savesLeftovers() && passOnLeftovers() : !(now.isPaused && pauses()) && step();
    });
    return hasMore;
}

void Stage::end(Ending ending) {
    context_.control.endWith(ending);
    context_.control.change([](Orders& orders) { orders.isOutputDone = true; });
    emit ended();
}

void Stage::guarded(const std::function<void()>& action) {
    try {
        action();
    } catch (const PipeClosed&) {
        end(Ending::PipeClosed);
    } catch (...) {
        context_.control.endWith(Ending::Failed);
        emit failed(currentFailure());
    }
}

}  // namespace bricklayer
