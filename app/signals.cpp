#include "app/signals.h"

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <thread>

#include "core/stopwatch.h"

namespace bricklayer {
namespace {

constexpr int interruptedExitCode = 130;

// GNU timeout signals the process and then its group.
constexpr double sameSignalSeconds = 1;

std::atomic<bool> diesOfCtrlC = false;

std::stop_source& interruptSource() {
    // Never freed: its thread outlives main.
    static auto* const source = new std::stop_source;
    return *source;
}

sigset_t maskSignals(int how, std::initializer_list<int> numbers) {
    sigset_t set;
    sigemptyset(&set);
    for (const int number : numbers) sigaddset(&set, number);
    pthread_sigmask(how, &set, nullptr);
    return set;
}

bool isIgnored(int number) {
    struct sigaction action {};
    return sigaction(number, nullptr, &action) == 0 && action.sa_handler == SIG_IGN;
}

void takeSignals(sigset_t set, bool ignoresCtrlC) {
    int number = 0;
    sigwait(&set, &number);
    diesOfCtrlC = number == SIGINT && !ignoresCtrlC;
    const Stopwatch sinceFirst;
    interruptSource().request_stop();
    do {
        sigwait(&set, &number);
    } while (sinceFirst.seconds() < sameSignalSeconds);
    exitAsInterrupted();
}

}  // namespace

void holdWriteSignals() { maskSignals(SIG_BLOCK, {SIGPIPE, SIGXFSZ}); }

void watchForInterrupts() {
    // Under nohup a closed terminal is no reason to end. It stays blocked, whatever handler a driver sets.
    sigset_t set = maskSignals(SIG_BLOCK, {SIGINT, SIGTERM, SIGHUP});
    if (isIgnored(SIGHUP)) sigdelset(&set, SIGHUP);
    std::thread(takeSignals, set, isIgnored(SIGINT)).detach();
}

std::stop_token interruptToken() { return interruptSource().get_token(); }

OnInterrupt::OnInterrupt(QObject& context, std::function<void()> action)
    : callback_(interruptToken(), [&context, action = std::move(action)] {
          QMetaObject::invokeMethod(&context, action, Qt::QueuedConnection);
      }) {}

void exitAsInterrupted() {
    if (diesOfCtrlC) {
        std::signal(SIGINT, SIG_DFL);
        maskSignals(SIG_UNBLOCK, {SIGINT});
        std::raise(SIGINT);
    }
    std::_Exit(interruptedExitCode);
}

}  // namespace bricklayer
