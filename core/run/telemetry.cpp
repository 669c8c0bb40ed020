#include "core/run/telemetry.h"

#include <algorithm>

namespace bricklayer {

Meter& Telemetry::addMeter(const MeterKind& kind, std::optional<int> number, std::int64_t capacity) {
    return meters.emplace_back(kind, kind.name + (number ? ' ' + std::to_string(*number) : ""), capacity);
}

std::optional<double> Telemetry::busySeconds(Station station) const {
    switch (station) {
        case Station::Workers:
        case Station::Producers:
            return threadSeconds /
                   double(std::ranges::count(meters, station, [](const Meter& meter) { return meter.kind.station; }));
        case Station::Device: return deviceSeconds;
        case Station::Transfers: return transferSeconds;
        case Station::Output: return outputSeconds;
        case Station::RequestQueues: break;
    }
    return std::nullopt;
}

void Telemetry::noteWorkgroups(std::vector<StrandGroup> groups) {
    const std::scoped_lock lock(strandsMutex_);
    strands_ = std::move(groups);
}

void Telemetry::noteStrand(int thread, const SampledStrand& strand) {
    constexpr std::size_t longestHistory = 24;
    const std::scoped_lock lock(strandsMutex_);
    while (std::ssize(strands_) < thread) strands_.push_back({int(strands_.size()) + 1});
    std::vector<SampledStrand>& history = strands_[thread - 1].strands;
    if (history.size() == longestHistory) history.erase(history.begin());
    history.push_back(strand);
}

std::vector<StrandGroup> Telemetry::strands() const {
    const std::scoped_lock lock(strandsMutex_);
    return strands_;
}

std::optional<double> Telemetry::progress() const {
    if (share < 0) return std::nullopt;
    const auto produced = double(requestsProduced);
    return std::min(1.0, shareAtStart + (produced == 0 ? share.load() : share * double(requests) / produced));
}

}  // namespace bricklayer
