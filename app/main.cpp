#include <QApplication>

#include "app/cli/command_line.h"
#include "ui/window/main_window.h"

namespace {

int runWindow(char** argv, const QStringList& paths) {
    // Without one of these, QApplication aborts.
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        throw bricklayer::badInput("there is no display for the window; the commands in --help need none");

    int argc = 1;
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Bricklayer");
    QApplication::setApplicationName("Bricklayer");
    QApplication::setDesktopFileName("bricklayer");
    bricklayer::MainWindow window;
    window.show();
    window.open(paths);
    return QApplication::exec();
}

}  // namespace

int main(int argc, char** argv) {
    return bricklayer::runCommandLine(argc, argv, [argv](const QStringList& paths) { return runWindow(argv, paths); });
}
