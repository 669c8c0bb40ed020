#pragma once

#include "core/formats/wall_reader.h"
#include "core/puzzle/puzzle.h"
#include "core/run/settings.h"
#include "ui/export/export_request.h"

// Each command returns its exit code, or throws a Failure.
namespace bricklayer {

struct OutputArguments {
    Path path = "-";
    std::optional<Format> format;
    PictureOptions picture;

    ExportRequest request() const { return {path, format ? *format : formatOfPath(path.native()), picture}; }
};

struct JobArguments {
    RunSettings settings;
    OutputArguments output;
    std::optional<std::string> order;  // As it was typed: for a count, it may be a range.
    std::optional<Path> partialWall;
    bool resumes = false;
    bool verbose = false;
    bool timing = false;
};

struct ConstructArguments {
    JobSpec job{.kind = JobKind::Construct};
    std::optional<int> row;  // From 1.
    Machine machine;
    OutputArguments output;
};

struct PuzzleArguments {
    int order = 0;
    Level level = Level::Medium;
    std::size_t count = 1;
    std::optional<std::uint64_t> seed;
    OutputArguments output;
};

struct VerifyArguments {
    std::vector<std::string> paths;
    Variant required;
    GivensPointer lengths;
    StatedHeight height;
};

struct ExportArguments {
    Path input;
    GivensPointer lengths;
    StatedHeight height;
    std::optional<std::uint64_t> wall;  // From 1.
    OutputArguments output;
};

int runJobCommand(JobArguments arguments);  // find, enumerate and count
int runCountTable(const JobArguments& arguments, std::string_view range);
int runConstructCommand(const ConstructArguments& arguments);
int runPuzzleCommand(const PuzzleArguments& arguments);
int runVerifyCommand(VerifyArguments arguments);
int runExportCommand(const ExportArguments& arguments);
int runDevicesCommand(bool selfTest, bool verbose);
int runBenchCommand(double secondsEach);
int runTuneCommand(int order, DeviceChoice device, double secondsEach);

}  // namespace bricklayer
