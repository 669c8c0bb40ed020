#include "tests/support/runs.h"

#include <QCoreApplication>
#include <QStandardPaths>
#include <QTest>

#include "tests/support/walls.h"

namespace bricklayer::test {

namespace {

RunResult resultOf(RunSettings settings, const std::function<void(Run&)>& drive) {
    Run run(std::move(settings));
    RunResult result;
    QObject::connect(&run, &Run::wallsKept, [&](const KeptWalls& kept) {
        std::ranges::move(wallsOf(kept), std::back_inserter(result.walls));
    });
    drive(run);
    result.counted = run.telemetry().walls;
    result.ending = run.ending();
    result.wasOnDevice = run.hasStarted() && run.pipeline().device != nullptr;
    result.answer = run.answer();
    if (const auto& failure = run.failure()) result.failure = failure->what();
    return result;
}

}  // namespace

RunResult runJob(RunSettings settings, bool keeps) {
    if (keeps) settings.delivery.keep = {everyWall, everyWall};
    return resultOf(std::move(settings), runToEnd);
}

RunResult runJobWithPauses(RunSettings settings) {
    settings.delivery.keep = {everyWall, everyWall};
    return resultOf(std::move(settings), [](Run& run) {
        run.start();
        for (bool paused = true; !run.isFinished(); paused = !paused) {
            run.setPaused(paused);
            QTest::qWait(1);
        }
    });
}

void startShell(QProcess& process, const QString& script) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PATH", QCoreApplication::applicationDirPath() + ':' + environment.value("PATH"));
    for (const char* const name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) environment.remove(name);
    process.setProcessEnvironment(environment);
    process.start("bash", {"-o", "pipefail", "-c", script});
    process.closeWriteChannel();
}

ShellResult finishShell(QProcess& process) {
    constexpr int patience = 240'000;
    if (!process.waitForFinished(patience) || process.exitStatus() != QProcess::NormalExit)
        return {-1, "", "crashed or hung"};
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

ShellResult shell(const QString& script) {
    QProcess process;
    startShell(process, script);
    return finishShell(process);
}

void expect(const QString& script, int exitCode, const QString& said) {
    const ShellResult result = shell(script);
    const QString output = result.out + result.err;
    QVERIFY2(result.exitCode == exitCode && output.contains(said),
             qPrintable(QString("%1\ngave %2: %3").arg(script, QString::number(result.exitCode), output.right(2000))));
}

QString signalled(const QString& job, const QString& file, const QString& signal) {
    return QString(
               "env --default-signal bricklayer %1 & until [ -s %2 ]; do kill -0 $! || break; sleep 0.01; done; "
               "kill -%3 $!; wait $!")
        .arg(job, file, signal);
}

QString withFault(const QString& fault) {
    return "DRIVER_FAULT='" + fault + "' LD_PRELOAD='" BRICKLAYER_FAULTY_DRIVER "' ";
}

bool hasProgram(const QString& name) { return !QStandardPaths::findExecutable(name).isEmpty(); }

}  // namespace bricklayer::test
