#pragma once

#include <QProcess>

#include "core/run/run.h"

namespace bricklayer::test {

constexpr DeviceChoice nativeThreads{DeviceChoice::Kind::Native};
constexpr DeviceChoice openCl{DeviceChoice::Kind::BestOpenCl};

struct RunResult {
    WallList walls;
    std::uint64_t counted = 0;
    Ending ending = Ending::Failed;
    QString failure;
    std::optional<Tally::Answer> answer;
};

// Keeps every wall unless `keeps` is false.
RunResult runJob(RunSettings settings, bool keeps = true);

struct ShellResult {
    int exitCode = -1;
    QString out;
    QString err;
};

// In bash with pipefail, with the program under test first on the PATH.
void startShell(QProcess& process, const QString& script);
ShellResult finishShell(QProcess& process);
ShellResult shell(const QString& script);

// Fails the test unless the script ends with this code and says this, on either stream.
void expect(const QString& script, int exitCode, const QString& said);

// Goes before a command, to run it on a driver with one of the faults of faulty_driver.cpp.
QString withFault(const QString& fault);

bool hasProgram(const QString& name);

}  // namespace bricklayer::test
