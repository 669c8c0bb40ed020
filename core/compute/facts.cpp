#include "core/compute/facts.h"

#include <fmt/ranges.h>

#include <sstream>

#include "core/compute/program.h"
#include "core/words.h"

namespace bricklayer {
namespace {

Fact extensionFacts(const std::string& names) {
    Fact list{"Extensions", ""};
    std::istringstream words(names);
    for (std::string word; words >> word;) list.children.push_back({word, ""});
    list.value = std::to_string(list.children.size());
    return list;
}

Fact deviceFacts(const Device& device) {
    const cl::Device handle(device.id, true);
    Fact facts{
        deviceLabel(device),
        deviceSummary(device),
        {
            {"Type", kindInWords(device.kind)},
            {"Vendor", handle.getInfo<CL_DEVICE_VENDOR>()},
            {"Version", handle.getInfo<CL_DEVICE_VERSION>()},
            {"Language", handle.getInfo<CL_DEVICE_OPENCL_C_VERSION>()},
            {"Driver", handle.getInfo<CL_DRIVER_VERSION>()},
            {"Compute units", std::to_string(device.computeUnits)},
            {"Clock", fmt::format("{} MHz", device.megahertz)},
            {"Global memory", bytesInWords(double(device.memory))},
            {"Largest buffer", bytesInWords(double(device.largestBuffer))},
            {"Cache", bytesInWords(double(handle.getInfo<CL_DEVICE_GLOBAL_MEM_CACHE_SIZE>()))},
            {"Local memory", bytesInWords(double(handle.getInfo<CL_DEVICE_LOCAL_MEM_SIZE>()))},
            {"Constant memory", bytesInWords(double(handle.getInfo<CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE>()))},
            {"Workgroup limit", std::to_string(device.workgroupLimit)},
            {"Work-item limits", fmt::format("{}", fmt::join(handle.getInfo<CL_DEVICE_MAX_WORK_ITEM_SIZES>(), " × "))},
            extensionFacts(handle.getInfo<CL_DEVICE_EXTENSIONS>()),
        }};
    for (const auto& program : builtPrograms(device))
        facts.children.insert(facts.children.end(), program->facts().begin(), program->facts().end());
    return facts;
}

}  // namespace

std::string kindInWords(Device::Kind kind) {
    if (kind == Device::Kind::Other) return "accelerator";
    return kind == Device::Kind::Gpu ? "GPU" : "CPU";
}

std::string deviceLabel(const Device& device) { return fmt::format("Device {}", device.number); }

std::string deviceSummary(const Device& device) {
    return fmt::format("{} ({}{})", device.name, kindInWords(device.kind),
                       device.isAvailable() ? "" : ", not available: " + device.shortcoming);
}

std::vector<Fact> platformFacts() {
    std::vector<Fact> facts;
    for (const Platform& platform : platforms()) {
        Fact& entry = facts.emplace_back(Fact{fmt::format("Platform {}", facts.size()), platform.name});
        if (!platform.trouble.empty()) {
            entry.children.push_back({"Skipped", platform.trouble});
            continue;
        }
        const cl::Platform handle(platform.id);
        entry.children = {{"Vendor", handle.getInfo<CL_PLATFORM_VENDOR>()},
                          {"Version", handle.getInfo<CL_PLATFORM_VERSION>()},
                          extensionFacts(handle.getInfo<CL_PLATFORM_EXTENSIONS>())};
        for (const Device& device : platform.devices) entry.children.push_back(deviceFacts(device));
    }
    return facts;
}

std::string factsAsText(const std::vector<Fact>& facts, int indent) {
    std::string text;
    for (const Fact& fact : facts) {
        text += fmt::format("{:{}}{}{}{}\n", "", indent, fact.name, fact.value.empty() ? "" : ": ", fact.value);
        text += factsAsText(fact.children, indent + 2);
    }
    return text;
}

}  // namespace bricklayer
