#pragma once

#include <QString>

#include "core/run/settings.h"

namespace bricklayer {

// What the fields of the search say, as it was typed.
struct SearchChoices {
    int order = JobSpec().order;
    int height = 0;  // The greatest.
    JobKind job = JobKind::Find;
    Variant variant;
    bool upToMirror = false;
    bool estimate = false;
    QString device = "opencl";
    QString workgroup = "auto";
    int deviceRows = mostDeviceRows;
    QString seed;
    QString walls;
    QString timeLimit;
    QString shard;
    QString bricks;                           // In place of 1 to n.
    std::shared_ptr<const PartialWall> pins;  // To keep. They bring their own bricks.

    bool streams() const { return job == JobKind::Find || job == JobKind::Enumerate; }

    GivensPointer lengths() const;  // Null if they do not read, or are too many to pin.

    // Throws if a field does not read.
    RunSettings settings() const;

    // The same choices of machine, for another job.
    SearchChoices withJob(const JobSpec& other) const;

    bool operator==(const SearchChoices&) const = default;
};

// Why choices cannot be started, and the least change that mends them.
struct Obstacle {
    QString cause;
    QString remedy;  // For a button.
    SearchChoices mended;
};

// `discovered` is null while the devices are not known.
std::optional<Obstacle> obstacleTo(const SearchChoices& choices, const std::vector<Platform>* discovered);

}  // namespace bricklayer
