#pragma once

#include <QProcess>

#include "core/run/run.h"

namespace bricklayer::test {

constexpr DeviceChoice nativeThreads{DeviceChoice::Kind::Native};

// Named, so that a run cannot fall back to native threads.
constexpr DeviceChoice openCl{DeviceChoice::Kind::Cpu};

struct RunResult {
    WallList walls;
    std::uint64_t counted = 0;
    Ending ending = Ending::Failed;
    QString failure;
    bool wasOnDevice = false;
    std::optional<Tally::Answer> answer;
};

// Keeps every wall unless `keeps` is false.
RunResult runJob(RunSettings settings, bool keeps = true);

// The same, pausing and going on all the while.
RunResult runJobWithPauses(RunSettings settings);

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

// A script that starts the job, signals it once `file` has something in it, and ends as the job does.
QString signalled(const QString& job, const QString& file, const QString& signal);

// Goes before a command, to run it on a driver with one of the faults of faulty_driver.cpp.
QString withFault(const QString& fault);

bool hasProgram(const QString& name);

}  // namespace bricklayer::test
