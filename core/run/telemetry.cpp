#include "core/run/telemetry.h"

#include <algorithm>

namespace bricklayer {

std::optional<double> Telemetry::progress() const {
    if (share < 0) return std::nullopt;
    const auto produced = double(requestsProduced);
    return std::min(1.0, shareAtStart + (produced == 0 ? share.load() : share * double(requests) / produced));
}

}  // namespace bricklayer
