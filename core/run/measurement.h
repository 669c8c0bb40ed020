#pragma once

#include "core/run/run.h"

namespace bricklayer {

// A rate, with all that is needed to measure it again, as the cells of a table.
constexpr std::array<const char*, 8> measurementColumns{"Job",  "n",       "Device",    "Workgroup",
                                                        "Seed", "Seconds", "New walls", "New walls/s"};
using Measurement = std::array<std::string, measurementColumns.size()>;

Measurement measurementOf(const Run& run);

// "Find corrals, n = 20, on NVIDIA H100, seed 5, 0.6 s each"
std::string tuningInWords(const Run& run);

}  // namespace bricklayer
