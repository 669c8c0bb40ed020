// Preloaded into the program, this makes its fiftieth kernel launch fail as a lost device would,
// with a word through the context's callback.
#include <CL/cl.h>
#include <dlfcn.h>

#include <atomic>

namespace {

using Notify = void(CL_CALLBACK*)(const char*, const void*, size_t, void*);
std::atomic<Notify> notifyProgram = nullptr;
std::atomic<int> launches = 0;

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

cl_int clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t* offset,
                              const size_t* global, const size_t* local, cl_uint waits, const cl_event* events,
                              cl_event* event) {
    if (++launches < 50)
        return real<decltype(clEnqueueNDRangeKernel)>("clEnqueueNDRangeKernel")(queue, kernel, dimensions, offset,
                                                                                global, local, waits, events, event);
    notifyProgram.load()("the card fell out", nullptr, 0, nullptr);
    return CL_OUT_OF_RESOURCES;
}
// NOLINTEND(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)
