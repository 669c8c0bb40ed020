#pragma once

#include <functional>
#include <limits>

#include "core/compute/device_choice.h"
#include "core/compute/workgroup_choice.h"
#include "core/enumerate/enumeration.h"
#include "core/files/wall_sink.h"
#include "core/shard.h"
#include "core/wall/problem.h"

namespace bricklayer {

constexpr std::uint64_t everyWall = std::numeric_limits<std::uint64_t>::max();

// The command line's options and the window's controls both take their words and ranges from here.
struct Setting {
    const char* option;
    const char* help;
    std::uint64_t least = 0;
    std::uint64_t most = std::numeric_limits<std::uint64_t>::max();

    // Throws the range.
    std::uint64_t parse(std::string_view text) const;
};

namespace setting {
constexpr Setting order{"n", "The order: each row has one brick of each length from 1 to n", smallestOrder,
                        largestOrder};
constexpr Setting height{"--height", "Rows in the wall; the greatest possible by default", 1, 1'000'000};
constexpr Setting walls{"--walls", "Stop after this many walls, or \"all\" to go on until stopped", 1};
constexpr Setting seed{"--seed", "One seed gives the same walls on every device; drawn at random by default"};
constexpr Setting device{"--device", "auto (the fastest for the job), native, opencl, cpu, gpu, or a device's number"};
constexpr Setting workgroup{"--workgroup-size", "Work-items in a workgroup: auto, 0 for the largest, or a number", 0,
                            1 << 30};
constexpr Setting threads{"--threads", "Threads that search; one for each core by default", 1, 1024};
constexpr Setting timeLimit{"--time-limit", "Stop after searching for this many seconds", 0, 2'000'000};
constexpr Setting shard{"--shard", "Do only part I of K, written I/K and counted from 0"};
constexpr Setting deviceRows{"--device-rows", "The most rows left to the device; 1 selects the baseline kernel", 1,
                             mostDeviceRows};
constexpr Setting upToMirror{"--up-to-mirror", "Count a wall and its mirror image as one"};
constexpr Setting estimate{"--estimate", "Sample an unbiased estimate, with its standard error"};
}  // namespace setting

// How many walls a run hands to its owner. The first is always within the budget.
struct KeepBudget {
    std::uint64_t walls = 0;
    std::uint64_t bytes = 0;
};

struct RunOutput {
    Path path;
    bool draws = false;
    std::function<std::unique_ptr<WallSink>(const std::stop_token& interrupt)> open;
};

struct RunSettings {
    JobKind job = JobKind::Find;
    int order = 12;
    std::optional<int> height;
    Variant variant;
    bool upToMirror = false;
    bool estimate = false;
    std::optional<std::uint64_t> seed;
    std::uint64_t walls = everyWall;
    DeviceChoice device;
    WorkgroupChoice workgroup;
    std::optional<int> threads;
    std::optional<double> timeLimit;
    Shard shard;
    int deviceRows = mostDeviceRows;

    std::optional<RunOutput> output;
    KeepBudget keep;
    bool glimpses = false;  // Beyond the budget, show a new wall now and then.

    Problem problem() const;
    int threadCount() const;

    // Only a stop ends such a run, so a stop does not leave it unfinished.
    bool isEndless() const { return job == JobKind::Find && walls == everyWall && !timeLimit; }
};

Shard parseShard(std::string_view text);

}  // namespace bricklayer
