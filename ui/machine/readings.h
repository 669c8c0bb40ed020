#pragma once

#include <deque>

#include "core/run/telemetry.h"

namespace bricklayer {

struct MeterReading {
    const MeterKind* kind;
    std::string name;
    bool unused;
    std::int64_t capacity;
    std::int64_t backlog;
    double rate;

    bool isIdle() const { return rate == 0 && backlog == 0; }
};

struct StationReading {
    Station station;
    std::optional<double> busy;  // A share of the time.
    bool isSlowest = false;
    std::vector<MeterReading> meters;  // Idle ones last.
};

// Turns a run's counters into rates.
class Readings {
public:
    // Over the last second, or back to the last few changes where those are rarer.
    std::vector<StationReading> take(const Telemetry& telemetry, double seconds);

    // Over the whole run.
    static std::vector<StationReading> mean(const Telemetry& telemetry, double seconds);

private:
    struct Sample {
        double seconds = 0;
        std::vector<std::uint64_t> done;
        std::array<double, stations.size()> busy{};
    };

    std::deque<Sample> samples_;
};

}  // namespace bricklayer
