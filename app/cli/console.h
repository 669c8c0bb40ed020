#pragma once

#include <QCoreApplication>
#include <QSocketNotifier>
#include <functional>
#include <memory>
#include <string_view>

#include "core/failure.h"

namespace bricklayer {

// Results go to standard output, and everything else to standard error.
void printResult(std::string_view text);
void printMessage(std::string_view sentence);
void printFailure(const Failure& failure);  // With its remedy.
void printDetails(std::string_view text);

// One line that is redrawn, on a terminal only. An empty text clears it.
void printProgress(std::string_view text);

// Drawing text needs the heavier kind of application, but no display.
std::unique_ptr<QCoreApplication> startApplication(bool draws);

// Makes a closed pipe and a file size limit fail the write instead of ending the process.
// Call before any thread starts.
void holdWriteSignals();

// Turns Ctrl-C and SIGTERM into a call from the event loop; a second one ends the process. The signals are
// blocked and read from a descriptor, because OpenCL drivers replace handlers. Make it before any thread starts.
class InterruptWatcher {
public:
    explicit InterruptWatcher(std::function<void()> onInterrupt);

    // For work that runs no event loop: whether a signal has just come.
    bool poll();
    bool wasInterrupted() const { return wasInterrupted_; }

private:
    QSocketNotifier notifier_;
    bool wasInterrupted_ = false;
};

constexpr int interruptedExitCode = 130;

}  // namespace bricklayer
