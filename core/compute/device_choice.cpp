#include "core/compute/device_choice.h"

#include <algorithm>
#include <charconv>
#include <tuple>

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

// Makers count compute units differently: by Intel's count an integrated GPU would outrank a card.
std::tuple<bool, bool, int> capability(const Device* device) {
    return {device->kind == Device::Kind::Gpu, !device->sharesHostMemory, device->computeUnits * device->megahertz};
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
        throw badInput("unknown device \"{}\": give auto, native, opencl, cpu, gpu or a number", text)
            .with(Remedy::ListDevices);
    return {Kind::Numbered, number};
}

std::vector<const Device*> rankDevices(DeviceChoice choice, const std::vector<Platform>& found) {
    std::vector<const Device*> ranked;
    const Device* unavailable = nullptr;
    bool anyDevice = false;
    for (const Platform& platform : found) {
        for (const Device& device : platform.devices) {
            anyDevice = true;
            if (!answers(device, choice)) continue;
            if (device.isAvailable())
                ranked.push_back(&device);
            else
                unavailable = &device;
        }
    }
    std::ranges::stable_sort(ranked, std::greater(), capability);
    if (choice.isAutomatic()) return ranked;
    if (!ranked.empty()) return {ranked.front()};
    if (unavailable != nullptr)
        throw resourceFailure("device {} ({}) is not available: {}", unavailable->number, unavailable->name,
                              unavailable->shortcoming);
    if (!anyDevice) throw resourceFailure("{}", noDeviceAdvice(found));
    if (choice.kind == DeviceChoice::Kind::Numbered)
        throw badInput("there is no device {}", choice.number).with(Remedy::ListDevices);
    throw badInput("there is no OpenCL {}", choice.kind == DeviceChoice::Kind::Gpu ? "GPU" : "CPU device")
        .with(Remedy::ListDevices);
}

const Device* selectDevice(DeviceChoice choice, const std::vector<Platform>& found) {
    const std::vector<const Device*> ranked = rankDevices(choice, found);
    return ranked.empty() ? nullptr : ranked.front();
}

// A failed build's first line names the device, and its log follows.
std::string fallbackInWords(const std::vector<Failure>& failures) {
    std::string words;
    for (const Failure& failure : failures) {
        const std::string_view reason = failure.what();
        words += fmt::format("{}{}", words.empty() ? "a device was passed over: " : "; ",
                             reason.substr(0, reason.find(".\n")));
    }
    return words;
}

}  // namespace bricklayer
