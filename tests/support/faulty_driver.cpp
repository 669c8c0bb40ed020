// Preloaded into the program, this gives the driver the fault that DRIVER_FAULT names:
//   lost         the fiftieth kernel launch fails, with a word through the context's callback
//   idle         kernels do nothing, and report no error
//   old          the device has OpenCL C 1.1
//   nobuild      no program builds
//   FROM=>TO     kernels are miscompiled, as if their source said TO where it says FROM
#include <CL/cl.h>
#include <dlfcn.h>

#include <atomic>
#include <cstdlib>
#include <string>

namespace {

using Notify = void(CL_CALLBACK*)(const char*, const void*, size_t, void*);
std::atomic<Notify> notifyProgram = nullptr;
std::atomic<int> launches = 0;
const std::string fault = secure_getenv("DRIVER_FAULT");

template <class Function>
Function* real(const char* name) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)
cl_context clCreateContext(const cl_context_properties* properties, cl_uint count, const cl_device_id* devices,
                           Notify notify, void* user, cl_int* error) {
    notifyProgram = notify;
    return real<decltype(clCreateContext)>("clCreateContext")(properties, count, devices, notify, user, error);
}

cl_int clGetDeviceInfo(cl_device_id device, cl_device_info name, size_t size, void* value, size_t* sizeGiven) {
    const cl_int status = real<decltype(clGetDeviceInfo)>("clGetDeviceInfo")(device, name, size, value, sizeGiven);
    if (fault == "old" && name == CL_DEVICE_OPENCL_C_VERSION && value != nullptr)
        std::string("OpenCL C 1.1").copy(static_cast<char*>(value), size);
    return status;
}

cl_program clCreateProgramWithSource(cl_context context, cl_uint /*count*/, const char** texts, const size_t* sizes,
                                     cl_int* error) {
    std::string source(texts[0], sizes[0]);
    if (fault == "nobuild") source = "#error\n";
    if (const size_t arrow = fault.find("=>"); arrow != std::string::npos)
        if (const size_t place = source.find(fault.substr(0, arrow)); place != std::string::npos)
            source.replace(place, arrow, fault.substr(arrow + 2));
    const char* text = source.c_str();
    return real<decltype(clCreateProgramWithSource)>("clCreateProgramWithSource")(context, 1, &text, nullptr, error);
}

cl_int clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t* offset,
                              const size_t* global, const size_t* local, cl_uint waits, const cl_event* events,
                              cl_event* event) {
    if (fault == "idle")
        return real<decltype(clEnqueueMarkerWithWaitList)>("clEnqueueMarkerWithWaitList")(queue, waits, events, event);
    if (fault != "lost" || ++launches < 50)
        return real<decltype(clEnqueueNDRangeKernel)>("clEnqueueNDRangeKernel")(queue, kernel, dimensions, offset,
                                                                                global, local, waits, events, event);
    notifyProgram.load()("the card fell out", nullptr, 0, nullptr);
    return CL_OUT_OF_RESOURCES;
}
// NOLINTEND(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)
