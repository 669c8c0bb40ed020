#include "ui/construct/constructor.h"

#include <sys/resource.h>
#include <unistd.h>

#include <QThread>

#include "core/find/repair.h"
#include "core/stopwatch.h"

namespace bricklayer {

Constructor::~Constructor() {
    stop_.request_stop();
    for (QThread* const thread : findChildren<QThread*>()) thread->wait();
}

void Constructor::start(const Problem& problem, const Machine& machine) {
    std::exchange(stop_, {}).request_stop();
    QThread* const thread =
        QThread::create([this, problem, machine, stop = stop_.get_token()] { work(problem, machine, stop); });
    thread->setParent(this);
    connect(thread, &QThread::finished, thread, &QObject::deleteLater);
    thread->start();
    isWorking_ = true;
    emit changed();
}

// On a thread of its own. What it reports after a stop is dropped.
void Constructor::work(const Problem& problem, const Machine& machine, const std::stop_token& stop) {
    const auto report = [&](const std::function<void()>& change) {
        QMetaObject::invokeMethod(this, [this, stop, change] {
            if (stop.stop_requested()) return;
            change();
            emit changed();
        });
    };
    try {
        const auto drawing = std::make_shared<const ConstructedDrawing>(problem);
        report([this, drawing] {
            drawing_ = drawing;
            inMemory_.reset();
            verification_.reset();
            share_ = 0;
            emit shown();
        });
        // The verifier takes every core, and its threads inherit this. Zooming must not wait for them.
        constexpr int niceness = 10;
        setpriority(PRIO_PROCESS, gettid(), niceness);
        Stopwatch sinceReport;
        const Verification verification = verifyInBands(drawing->wall(), machine, [&](double share) {
            if (sinceReport.seconds() > 0.1) {
                sinceReport = {};
                report([this, share] { share_ = share; });
            }
            return !stop.stop_requested();
        });
        verification.requireNoFlaw();
        const WallPointer whole =
            problem.order <= largestRepairedOrder ? std::make_shared<Wall>(drawing->wall().whole()) : nullptr;
        report([this, verification, whole] {
            verification_ = verification;
            inMemory_ = whole;
            isWorking_ = false;
        });
    } catch (...) {
        report([this, failure = currentFailure()] {
            isWorking_ = false;
            emit failed(failure);
        });
    }
}

void Constructor::stop() {
    stop_.request_stop();
    if (std::exchange(isWorking_, false)) emit changed();
}

void Constructor::close() {
    stop();
    inMemory_.reset();
    verification_.reset();
    if (std::exchange(drawing_, nullptr)) emit changed();
}

}  // namespace bricklayer
