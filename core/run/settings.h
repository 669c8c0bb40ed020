#pragma once

#include <functional>

#include "core/compute/machine.h"
#include "core/job_spec.h"
#include "core/output/checkpoint.h"
#include "core/output/wall_keeper.h"
#include "core/output/wall_sink.h"

namespace bricklayer {

namespace setting {
constexpr Setting timeLimit{"--time-limit", "Stop after searching for this many seconds", 0, 2'000'000};
}

struct RunOutput {
    Path path;
    bool draws = false;
    std::shared_ptr<const Checkpoint> resumed;  // What the run goes on from.
    std::function<std::unique_ptr<WallSink>(const JobSpec&, const std::stop_token& interrupt)> open;
};

// What becomes of the walls.
struct Delivery {
    std::optional<RunOutput> output;
    KeepBudget keep;

    // Where the job stands at the start: at its beginning, unless it is resumed.
    const Checkpoint& start() const {
        static const Checkpoint beginning;
        return output && output->resumed ? *output->resumed : beginning;
    }
};

struct RunSettings {
    JobSpec job;
    Machine machine;
    std::optional<double> timeLimit;
    Delivery delivery;

    // Only a stop ends such a run, so a stop does not leave it unfinished.
    bool isEndless() const { return job.kind == JobKind::Find && job.walls == everyWall && !timeLimit; }
};

}  // namespace bricklayer
