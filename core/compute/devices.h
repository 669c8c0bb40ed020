#pragma once

#include <CL/cl.h>

#include <cstdint>
#include <string>
#include <vector>

namespace bricklayer {

struct Device {
    enum class Kind { Cpu, Gpu, Other };

    int number = 0;  // Counts through all platforms, from 0.
    cl_device_id id = nullptr;
    std::string name;
    Kind kind = Kind::Other;
    std::string shortcoming;  // Why it cannot be used.
    bool sharesHostMemory = false;
    int computeUnits = 0;
    int megahertz = 0;
    std::uint64_t memory = 0;
    std::uint64_t largestBuffer = 0;
    std::size_t workgroupLimit = 0;  // A kernel's may be lower.

    bool isAvailable() const { return shortcoming.empty(); }
};

struct Platform {
    cl_platform_id id = nullptr;
    std::string name;
    std::string trouble;  // Why it has no devices.
    std::vector<Device> devices;
};

// Starts the drivers at the first call, which takes up to a second. Any thread may ask.
const std::vector<Platform>& platforms();

// What to install or set when no device can be used.
std::string noDeviceAdvice(const std::vector<Platform>& found);

}  // namespace bricklayer
