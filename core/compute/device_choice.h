#pragma once

#include <string_view>

#include "core/compute/devices.h"
#include "core/failure.h"

namespace bricklayer {

struct DeviceChoice {
    enum class Kind { Fastest, BestOpenCl, Native, Cpu, Gpu, Numbered };
    Kind kind = Kind::Fastest;
    int number = 0;

    static DeviceChoice parse(std::string_view text);
    bool isAutomatic() const { return kind == Kind::Fastest || kind == Kind::BestOpenCl; }
};

// The available devices that answer the choice, the most capable first. An automatic choice gives them all,
// to fall back on, and may give none. Any other gives one, or throws.
std::vector<const Device*> rankDevices(DeviceChoice choice, const std::vector<Platform>& found);

// The first of those, or null.
const Device* selectDevice(DeviceChoice choice, const std::vector<Platform>& found);

// Calls `start` on each device until one works, and returns that. Null if none does; `failures` then has all the
// reasons.
template <class Start>
const Device* startOnFirstWorking(const std::vector<const Device*>& devices, std::vector<Failure>& failures,
                                  Start start) {
    for (const Device* const device : devices) {
        try {
            start(*device);
            return device;
        } catch (...) {
            failures.push_back(currentFailure());
            if (failures.back().kind() != Failure::Kind::Resource) throw;
        }
    }
    return nullptr;
}

// What to tell of the devices that were passed over, or nothing.
std::string fallbackInWords(const std::vector<Failure>& failures);

}  // namespace bricklayer
