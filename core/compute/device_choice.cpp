#include "core/compute/device_choice.h"

#include <charconv>
#include <utility>

#include "core/failure.h"

namespace bricklayer {
namespace {

bool answers(const Device& device, DeviceChoice choice) {
    switch (choice.kind) {
        case DeviceChoice::Kind::Cpu: return device.kind == Device::Kind::Cpu;
        case DeviceChoice::Kind::Gpu: return device.kind == Device::Kind::Gpu;
        case DeviceChoice::Kind::Numbered: return device.number == choice.number;
        default: return choice.isAutomatic();
    }
}

std::pair<bool, int> capability(const Device& device) {
    return {device.kind == Device::Kind::Gpu, device.computeUnits * device.megahertz};
}

}  // namespace

DeviceChoice DeviceChoice::parse(std::string_view text) {
    if (text == "auto") return {Kind::Fastest};
    if (text == "opencl") return {Kind::BestOpenCl};
    if (text == "native") return {Kind::Native};
    if (text == "cpu") return {Kind::Cpu};
    if (text == "gpu") return {Kind::Gpu};
    int number = -1;
    if (std::from_chars(text.begin(), text.end(), number).ptr != text.end() || number < 0)
        throw badInput(
            "unknown device \"{}\": give auto, native, opencl, cpu, gpu or a number from `bricklayer devices`", text);
    return {Kind::Numbered, number};
}

const Device* selectDevice(DeviceChoice choice, const std::vector<Platform>& found) {
    const Device* best = nullptr;
    const Device* unavailable = nullptr;
    bool anyDevice = false;
    for (const Platform& platform : found) {
        for (const Device& device : platform.devices) {
            anyDevice = true;
            if (!answers(device, choice)) continue;
            if (!device.available)
                unavailable = &device;
            else if (best == nullptr || capability(device) > capability(*best))
                best = &device;
        }
    }
    if (best != nullptr || choice.isAutomatic()) return best;
    if (unavailable != nullptr)
        throw resourceFailure("device {} ({}) is not available", unavailable->number, unavailable->name);
    if (!anyDevice) throw resourceFailure("{}", noDeviceAdvice(found));
    if (choice.kind == DeviceChoice::Kind::Numbered)
        throw badInput("there is no device {}; `bricklayer devices` lists them", choice.number);
    throw badInput("there is no OpenCL {}; `bricklayer devices` lists the devices",
                   choice.kind == DeviceChoice::Kind::Gpu ? "GPU" : "CPU device");
}

}  // namespace bricklayer
