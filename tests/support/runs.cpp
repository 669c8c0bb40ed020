#include "tests/support/runs.h"

#include <QCoreApplication>
#include <QStandardPaths>
#include <QTest>

namespace bricklayer::test {

RunResult runJob(RunSettings settings, bool keeps) {
    if (keeps) settings.keep = {everyWall, everyWall};
    Run run(std::move(settings));
    RunResult result;
    QObject::connect(&run, &Run::wallsKept, [&](const WallList& walls) {
        result.walls.insert(result.walls.end(), walls.begin(), walls.end());
    });
    runToEnd(run);
    result.counted = run.telemetry().walls;
    result.ending = run.ending();
    result.answer = run.answer();
    if (const auto& failure = run.failure()) result.failure = failure->what();
    return result;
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

QString withFault(const QString& fault) {
    return "DRIVER_FAULT='" + fault + "' LD_PRELOAD='" BRICKLAYER_FAULTY_DRIVER "' ";
}

bool hasProgram(const QString& name) { return !QStandardPaths::findExecutable(name).isEmpty(); }

}  // namespace bricklayer::test
