#pragma once

#include <QObject>
#include <functional>
#include <stop_token>

// Signals are blocked and taken on a thread of their own: OpenCL drivers replace handlers, and any other
// thread may be held up in a write.
namespace bricklayer {

// Makes a closed pipe and a file size limit fail the write instead of ending the process.
// Call before any thread starts.
void holdWriteSignals();

// From now on Ctrl-C, SIGTERM and SIGHUP request `interruptToken`; another, a second or more later, ends
// the process. Call before any thread starts.
void watchForInterrupts();

std::stop_token interruptToken();

// While it exists, an interrupt makes a call on the thread of `context`.
class OnInterrupt {
public:
    OnInterrupt(QObject& context, std::function<void()> action);

private:
    std::stop_callback<std::function<void()>> callback_;
};

// After Ctrl-C the process dies of it, since only that stops a shell's loop. Else it exits with 130.
[[noreturn]] void exitAsInterrupted();

}  // namespace bricklayer
