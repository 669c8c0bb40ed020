#include "app/cli/console.h"

#include <sys/signalfd.h>
#include <unistd.h>

#include <QGuiApplication>
#include <QLoggingCategory>
#include <array>
#include <csignal>

#include "app/files/output_file.h"

namespace bricklayer {
namespace {

sigset_t blockSignals(std::initializer_list<int> numbers) {
    sigset_t set;
    sigemptyset(&set);
    for (const int number : numbers) sigaddset(&set, number);
    pthread_sigmask(SIG_BLOCK, &set, nullptr);
    return set;
}

int interruptDescriptor() {
    const sigset_t set = blockSignals({SIGINT, SIGTERM});
    return signalfd(-1, &set, SFD_CLOEXEC | SFD_NONBLOCK);
}

}  // namespace

void printResult(std::string_view text) { OutputFile("-").write(text); }

void printDetails(std::string_view text) {
    printProgress("");
    std::fwrite(text.data(), 1, text.size(), stderr);
}

void printMessage(std::string_view sentence) { printDetails(fmt::format("bricklayer: {}\n", sentence)); }

void printFailure(const Failure& failure) {
    switch (failure.remedy()) {
        case Remedy::None: return printMessage(failure.what());
        case Remedy::StateHeight:
            return printMessage(fmt::format(
                "{}. Say how high a wall is with --height H or --height greatest, or part them with --height grouped",
                failure.what()));
    }
}

void printProgress(std::string_view text) {
    static const bool isTerminal = isatty(STDERR_FILENO) != 0;
    static bool isShown = false;
    if (isTerminal && (std::exchange(isShown, !text.empty()) || isShown))
        std::fputs(fmt::format("\r{}\033[K", text).c_str(), stderr);
}

std::unique_ptr<QCoreApplication> startApplication(bool draws) {
    static int count = 1;
    static std::string name = "bricklayer";
    static std::array<char*, 2> arguments{name.data(), nullptr};
    if (!draws) return std::make_unique<QCoreApplication>(count, arguments.data());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");                          // A desktop's theme would look for the display.
    QLoggingCategory::setFilterRules("default.warning=false");  // Qt warns of a desktop that is not there.
    QGuiApplication::setDesktopSettingsAware(false);
    return std::make_unique<QGuiApplication>(count, arguments.data());
}

void holdWriteSignals() { blockSignals({SIGPIPE, SIGXFSZ}); }

InterruptWatcher::InterruptWatcher(std::function<void()> onInterrupt)
    : notifier_(interruptDescriptor(), QSocketNotifier::Read) {
    QObject::connect(&notifier_, &QSocketNotifier::activated, &notifier_, [this, onInterrupt = std::move(onInterrupt)] {
        if (poll()) onInterrupt();
    });
}

bool InterruptWatcher::poll() {
    signalfd_siginfo signal{};
    if (read(int(notifier_.socket()), &signal, sizeof signal) < 0) return false;
    if (std::exchange(wasInterrupted_, true)) std::_Exit(interruptedExitCode);
    return true;
}

}  // namespace bricklayer
