#include "core/compute/devices.h"

#include <CL/opencl.hpp>
#include <algorithm>

#include "core/failure.h"

namespace bricklayer {
namespace {

std::string shortcomingOf(const cl::Device& device) {
    if (device.getInfo<CL_DEVICE_AVAILABLE>() == 0) return "it is switched off";
    if (device.getInfo<CL_DEVICE_COMPILER_AVAILABLE>() == 0) return "it has no compiler";
    const std::string language = device.getInfo<CL_DEVICE_OPENCL_C_VERSION>();
    if (language.starts_with("OpenCL C 1.0") || language.starts_with("OpenCL C 1.1"))
        return "its driver is older than OpenCL C 1.2";
    if (device.getInfo<CL_DEVICE_PROFILE>() == "EMBEDDED_PROFILE" &&
        device.getInfo<CL_DEVICE_EXTENSIONS>().find("cles_khr_int64") == std::string::npos)
        return "it has no 64-bit integers";
    return "";
}

Device describeDevice(const cl::Device& device, int number) {
    const cl_device_type type = device.getInfo<CL_DEVICE_TYPE>();
    const auto otherKind = (type & CL_DEVICE_TYPE_CPU) != 0 ? Device::Kind::Cpu : Device::Kind::Other;
    return {
        .number = number,
        .id = device(),
        .name = device.getInfo<CL_DEVICE_NAME>(),
        .kind = (type & CL_DEVICE_TYPE_GPU) != 0 ? Device::Kind::Gpu : otherKind,
        .shortcoming = shortcomingOf(device),
        .sharesHostMemory = device.getInfo<CL_DEVICE_HOST_UNIFIED_MEMORY>() != 0,
        .computeUnits = int(device.getInfo<CL_DEVICE_MAX_COMPUTE_UNITS>()),
        .megahertz = int(device.getInfo<CL_DEVICE_MAX_CLOCK_FREQUENCY>()),
        .memory = device.getInfo<CL_DEVICE_GLOBAL_MEM_SIZE>(),
        .largestBuffer = device.getInfo<CL_DEVICE_MAX_MEM_ALLOC_SIZE>(),
        .workgroupLimit = device.getInfo<CL_DEVICE_MAX_WORK_GROUP_SIZE>(),
    };
}

std::vector<Platform> discover() {
    std::vector<cl::Platform> drivers;
    try {
        cl::Platform::get(&drivers);
    } catch (const cl::Error&) {
        return {};  // The loader reports "no driver" as an error.
    }
    std::vector<Platform> found;
    int number = 0;
    for (const cl::Platform& driver : drivers) {
        Platform& platform = found.emplace_back();
        platform.id = driver();
        try {
            platform.name = driver.getInfo<CL_PLATFORM_NAME>();
            std::vector<cl::Device> devices;
            driver.getDevices(CL_DEVICE_TYPE_ALL, &devices);
            for (const cl::Device& device : devices) platform.devices.push_back(describeDevice(device, number++));
            if (devices.empty()) platform.trouble = "it reports no device";
        } catch (const cl::Error&) {
            platform.trouble = currentFailure().what();
        }
    }
    return found;
}

}  // namespace

const std::vector<Platform>& platforms() {
    // Threads that make the first call to a driver together can miss its devices, so only one does.
    static const std::vector<Platform> found = discover();
    return found;
}

std::string noDeviceAdvice(const std::vector<Platform>& found) {
    const bool poclIsEmpty = std::ranges::any_of(found, [](const Platform& platform) {
        return platform.name == "Portable Computing Language" && platform.devices.empty();
    });
    if (poclIsEmpty)
        return "PoCL reports no device, as it does when it cannot create its cache: set POCL_CACHE_DIR to a writable "
               "folder";
    return "no usable OpenCL device was found: install pocl-opencl-icd for the processor, or your GPU maker's OpenCL "
           "driver";
}

}  // namespace bricklayer
