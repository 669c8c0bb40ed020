#pragma once

#include <atomic>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <vector>

namespace bricklayer {

// One queue or worker of a run.
struct Meter {
    Meter(std::string name, std::string unit, bool unused)
        : name(std::move(name)), unit(std::move(unit)), unused(unused) {}

    const std::string name;
    const std::string unit;
    const bool unused;
    std::atomic<std::uint64_t> done = 0;
    std::atomic<std::int64_t> backlog = 0;  // In the same unit.
};

// Stages count here as they work; the run's owner reads it a few times a second.
struct Telemetry {
    // Only while the run is being prepared.
    Meter& addMeter(std::string name, std::string unit, bool unused = false) {
        return meters.emplace_back(std::move(name), std::move(unit), unused);
    }

    // How much is done, where that can be known.
    std::optional<double> progress() const;

    std::deque<Meter> meters;
    std::atomic<std::uint64_t> walls = 0;
    std::atomic<std::uint64_t> verified = 0;
    std::atomic<std::uint64_t> repeats = 0;
    std::atomic<std::uint64_t> requests = 0;  // For find, attempts.
    std::atomic<std::uint64_t> requestsProduced = 0;
    std::atomic<std::uint64_t> checks = 0;
    std::atomic<double> deviceSeconds = 0;
    std::atomic<double> outputSeconds = 0;
    std::atomic<double> leftoverSeconds = 0;  // The part of that which came after the end.
    std::atomic<double> share = -1;           // Of the whole job: produced if there are producers, else done.
    double shareAtStart = 0;                  // What an earlier run had done.
    std::atomic<std::uint32_t> activeStrands = 0;
    std::atomic<std::uint32_t> stableStrands = 0;
    std::atomic<std::uint32_t> deadStrands = 0;
};

}  // namespace bricklayer
