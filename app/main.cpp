#include <QApplication>

#include "app/command_line.h"
#include "app/console.h"
#include "app/signals.h"
#include "ui/window/main_window.h"

namespace bricklayer {
namespace {

// A signal cannot be asked about. The run stops as it would on the command line, and then the window goes.
void exitOnceStopped(RunController& runs) {
    QObject::connect(&runs, &RunController::wrote, [](const WrittenFiles& written) { printWritten(written, false); });
    QObject::connect(&runs, &RunController::allFinished, [] { QApplication::exit(); });
    if (!runs.isUnfinished()) QApplication::exit();
    runs.stop();
}

int runWindow(char** argv, const std::vector<Path>& paths) {
    // Without one of these, QApplication aborts.
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        throw badInput("there is no display for the window; the commands in --help need none");

    watchForInterrupts();
    int argc = 1;
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Bricklayer");
    QApplication::setApplicationName("Bricklayer");
    QApplication::setDesktopFileName("bricklayer");
    MainWindow window;
    const OnInterrupt interrupt(window, [&] { exitOnceStopped(window.runs()); });
    window.show();
    window.open(paths);
    return QApplication::exec();
}

}  // namespace
}  // namespace bricklayer

int main(int argc, char** argv) {
    return bricklayer::runCommandLine(argc, argv,
                                      [argv](const auto& paths) { return bricklayer::runWindow(argv, paths); });
}
