#pragma once

#include <string_view>

#include "core/compute/devices.h"

namespace bricklayer {

struct DeviceChoice {
    enum class Kind { Fastest, BestOpenCl, Native, Cpu, Gpu, Numbered };
    Kind kind = Kind::Fastest;
    int number = 0;

    static DeviceChoice parse(std::string_view text);
    bool isAutomatic() const { return kind == Kind::Fastest || kind == Kind::BestOpenCl; }
};

// The most capable available device that answers the choice. If there is none, an automatic choice
// gives null and any other throws.
const Device* selectDevice(DeviceChoice choice, const std::vector<Platform>& found);

}  // namespace bricklayer
