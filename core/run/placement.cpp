#include "core/run/placement.h"

#include "core/failure.h"
#include "core/find/device_search.h"
#include "core/find/plan.h"

namespace bricklayer {
namespace {

bool isShortJob(const RunSettings& settings) {
    constexpr double driverSeconds = 1;
    // A GPU's strands are many but slow, and walls wait for the slowest of them.
    constexpr double gpuSecondsPerStep = 2e-5;
    const double steps = expectedSteps(settings.problem());
    const double seconds = steps * nativeSecondsPerStep * double(settings.walls) / settings.threadCount();
    return std::min(seconds, settings.timeLimit.value_or(seconds)) < driverSeconds + steps * gpuSecondsPerStep;
}

}  // namespace

Placement placeSearch(const RunSettings& settings) {
    const DeviceChoice choice = settings.device;
    if (choice.kind == DeviceChoice::Kind::Native) return {};
    if (settings.variant.balanced) {
        if (!choice.isAutomatic()) throw badInput("the search for balanced walls runs only natively");
        return {{}, "the balanced search has no kernel"};
    }
    if (!choice.isAutomatic()) return {rankDevices(choice, platforms()), ""};

    // Someone who gives a workgroup size means a device.
    const bool wantsDevice = choice.kind == DeviceChoice::Kind::BestOpenCl || settings.workgroup;
    if (settings.order > largestOrderOnDevices)
        return {{}, fmt::format("above n = {}, that is faster than a device", largestOrderOnDevices)};
    if (!wantsDevice && isShortJob(settings)) return {{}, "the job is too short to start a driver"};

    std::vector<const Device*> devices = rankDevices(choice, platforms());
    if (devices.empty()) return {{}, noDeviceAdvice(platforms())};
    std::erase_if(devices, [&](const Device* device) { return !fitsDevice(settings.problem(), *device); });
    if (devices.empty()) return {{}, "the wall does not fit the device's memory"};
    std::erase_if(devices, [&](const Device* device) { return !wantsDevice && device->kind != Device::Kind::Gpu; });
    if (devices.empty()) return {{}, "there is no GPU"};
    return {devices, wantsDevice ? "the best OpenCL device" : "the fastest for this job"};
}

}  // namespace bricklayer
