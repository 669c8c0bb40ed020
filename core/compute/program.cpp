#include "core/compute/program.h"

#include <algorithm>
#include <map>
#include <mutex>

#include "core/compute/driver_messages.h"
#include "core/failure.h"
#include "core/memory.h"
#include "core/words.h"

namespace bricklayer {
namespace {

constexpr std::size_t programsKept = 8;

struct DeviceCache {
    cl::Context context;
    std::vector<std::shared_ptr<const Program>> programs;
};

std::mutex cacheMutex;

DeviceCache& cacheOf(const Device& device) {
    // Never freed: at exit a driver may already have gone.
    static auto* const caches = new std::map<cl_device_id, DeviceCache>;
    return (*caches)[device.id];
}

void CL_CALLBACK onContextError(const char* message, const void* /*data*/, std::size_t /*size*/, void* /*user*/) {
    postDriverMessage(message);
}

}  // namespace

std::shared_ptr<const Program> Program::build(const Device& device, std::string_view source,
                                              const std::string& options) {
    const std::string allOptions = "-cl-std=CL1.2 -w " + options;
    cl::Context context;
    {
        const std::scoped_lock lock(cacheMutex);
        for (const auto& program : cacheOf(device).programs)
            if (program->source_ == source && program->options_ == allOptions) return program;
        context = cacheOf(device).context;
    }
    // The slow calls are made without the lock, which the window takes to list the kernels.
    if (context() == nullptr) context = cl::Context(cl::Device(device.id, true), nullptr, onContextError);
    auto program = std::make_shared<const Program>(device, context, source, allOptions);

    const std::scoped_lock lock(cacheMutex);
    DeviceCache& cache = cacheOf(device);
    cache.context = context;
    if (cache.programs.size() == programsKept) cache.programs.erase(cache.programs.begin());
    return cache.programs.emplace_back(std::move(program));
}

Program::Program(const Device& device, cl::Context context, std::string_view source, std::string options)
    : device_(device),
      context_(std::move(context)),
      source_(source),
      options_(std::move(options)),
      program_(context_, std::string(source)) {
    const cl::Device handle(device.id, true);
    try {
        program_.build({handle}, options_.c_str());
    } catch (const cl::Error& error) {
        throw resourceFailure("a kernel did not build for {} (OpenCL error {}).\nOptions: {}\nLog:\n{}", device.name,
                              error.err(), options_, program_.getBuildInfo<CL_PROGRAM_BUILD_LOG>(handle));
    }
    workgroupLimit_ = handle.getInfo<CL_DEVICE_MAX_WORK_ITEM_SIZES>().front();
    std::vector<cl::Kernel> kernels;
    program_.createKernels(&kernels);
    for (const cl::Kernel& kernel : kernels) inspect(kernel, program_.getBuildInfo<CL_PROGRAM_BUILD_LOG>(handle));
}

void Program::inspect(const cl::Kernel& kernel, const std::string& log) {
    const cl::Device handle(device_.id, true);
    const std::size_t privateBytes = kernel.getWorkGroupInfo<CL_KERNEL_PRIVATE_MEM_SIZE>(handle);
    // A CPU driver keeps a whole workgroup's private memory on one stack. PoCL neither checks that it
    // fits nor reports its true size, so a generous size is assumed.
    constexpr std::size_t stackBytes = 4 * mebibyte;
    constexpr std::size_t assumedPrivateBytes = 4096;
    std::size_t limit = kernel.getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(handle);
    if (device_.kind == Device::Kind::Cpu)
        limit = std::min(limit, stackBytes / std::max(privateBytes, assumedPrivateBytes));
    workgroupLimit_ = std::min(workgroupLimit_, limit);
    preferredMultiple_ =
        std::max(preferredMultiple_, kernel.getWorkGroupInfo<CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE>(handle));
    facts_.push_back(
        {"Kernel",
         kernel.getInfo<CL_KERNEL_FUNCTION_NAME>(),
         {{"Workgroup limit", std::to_string(limit)},
          {"Local memory", bytesInWords(double(kernel.getWorkGroupInfo<CL_KERNEL_LOCAL_MEM_SIZE>(handle)))},
          {"Private memory", bytesInWords(double(privateBytes))},
          {"Build options", options_},
          {"Build log", log.find_first_not_of(" \n") == std::string::npos ? "(empty)" : log}}});
}

cl::Buffer Program::buffer(std::size_t bytes) const {
    if (bytes > device_.largestBuffer)
        throw resourceFailure("{} cannot hold a buffer of {}; its limit is {}", device_.name,
                              bytesInWords(double(bytes)), bytesInWords(double(device_.largestBuffer)));
    return {context_, CL_MEM_READ_WRITE, std::max<std::size_t>(bytes, 1)};
}

std::size_t Program::workgroupSize(WorkgroupChoice choice, std::size_t suited) const {
    if (!choice) return std::min(suited, workgroupLimit_);
    if (*choice > workgroupLimit_)
        throw badInput("the workgroup size {} is above the limit of {} for this kernel on {}", *choice, workgroupLimit_,
                       device_.name);
    return *choice == 0 ? workgroupLimit_ : *choice;
}

std::vector<std::shared_ptr<const Program>> builtPrograms(const Device& device) {
    const std::scoped_lock lock(cacheMutex);
    return cacheOf(device).programs;
}

}  // namespace bricklayer
