#include "ui/machine/readings.h"

#include <algorithm>

namespace bricklayer {

std::vector<StationReading> Readings::take(const Telemetry& telemetry, double seconds) {
    constexpr double longestLookBack = 20;
    if (samples_.empty()) samples_.push_back({0, std::vector<std::uint64_t>(telemetry.meters.size(), 0)});
    const auto earlierWhile = [&](const auto& isTooNear) -> const Sample& {
        auto earlier = samples_.end() - 1;
        while (earlier != samples_.begin() && (seconds - earlier->seconds < 1 || isTooNear(*earlier))) --earlier;
        return *earlier;
    };
    const auto perSecond = [&](double amount, const Sample& since) {
        return amount / std::max(seconds - since.seconds, 1e-6);
    };

    Sample now{seconds};
    std::array<std::vector<MeterReading>, stations.size()> meters;
    for (const Meter& meter : telemetry.meters) {
        const std::size_t index = now.done.size();
        const std::uint64_t done = now.done.emplace_back(meter.done);
        const Sample& since = earlierWhile([&](const Sample& sample) { return done - sample.done[index] < 3; });
        meters.at(std::size_t(meter.kind.station))
            .push_back({&meter.kind, meter.name, meter.unused, meter.capacity, meter.backlog,
                        perSecond(double(done - since.done[index]), since)});
    }
    std::vector<StationReading> readings;
    const Sample& since = earlierWhile([](const Sample& /*sample*/) { return false; });
    for (std::size_t index = 0; index < meters.size(); ++index) {
        if (meters.at(index).empty()) continue;
        StationReading& reading =
            readings.emplace_back(StationReading{.station = Station(index), .meters = std::move(meters.at(index))});
        std::ranges::stable_sort(reading.meters, {},
                                 [](const MeterReading& meter) { return std::pair(meter.isIdle(), meter.unused); });
        if (const auto busy = telemetry.busySeconds(reading.station)) {
            now.busy.at(index) = *busy;
            reading.busy = std::min(1.0, perSecond(*busy - since.busy.at(index), since));
        }
    }
    // The others wait for the one that is busiest.
    StationReading& busiest = *std::ranges::max_element(readings, {}, &StationReading::busy);
    busiest.isSlowest = readings.size() > 1 && busiest.busy > 0.0;

    samples_.push_back(std::move(now));
    while (samples_.front().seconds < seconds - longestLookBack) samples_.pop_front();
    return readings;
}

std::vector<StationReading> Readings::mean(const Telemetry& telemetry, double seconds) {
    return Readings().take(telemetry, seconds);
}

}  // namespace bricklayer
