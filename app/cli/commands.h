#pragma once

#include <QString>

#include "app/run/settings.h"
#include "core/formats/wall_reader.h"
#include "ui/render/picture.h"

// Each command returns its exit code, or throws a Failure.
namespace bricklayer {

struct OutputArguments {
    std::optional<QString> path;
    std::optional<Format> format;
    PictureOptions picture;

    QString pathOrStandardOutput() const { return path.value_or("-"); }
    Format chosenFormat() const { return format ? *format : formatOfPath(pathOrStandardOutput().toStdString()); }
};

struct JobArguments {
    RunSettings settings;
    OutputArguments output;
    bool verbose = false;
    bool timing = false;
};

struct VerifyArguments {
    std::vector<std::string> paths;
    Variant required;
    StatedHeight height;
};

struct ExportArguments {
    QString input;
    StatedHeight height;
    std::optional<std::uint64_t> wall;  // From 1.
    OutputArguments output;
};

int runJobCommand(JobArguments arguments);  // find, enumerate and count
int runVerifyCommand(VerifyArguments arguments);
int runExportCommand(const ExportArguments& arguments);
int runDevicesCommand(bool selfTest, bool verbose);
int runBenchCommand(double secondsEach);

}  // namespace bricklayer
