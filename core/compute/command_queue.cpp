#include "core/compute/command_queue.h"

#include <thread>

#include "core/failure.h"
#include "core/stopwatch.h"

namespace bricklayer {

CommandQueue::CommandQueue(const Program& program)
    : queue_(program.context(), cl::Device(program.device().id, true), CL_QUEUE_PROFILING_ENABLE) {}

// The C call, because it does not throw: transfers must not outlive the memory that they use.
CommandQueue::~CommandQueue() { clFinish(queue_()); }

void CommandQueue::launch(const cl::Kernel& kernel, std::size_t items, std::size_t workgroupSize) {
    queue_.enqueueNDRangeKernel(kernel, cl::NullRange, roundUp(items, workgroupSize), workgroupSize, nullptr, &last_);
    kernels_.push_back(last_);
}

void CommandQueue::zero(const cl::Buffer& buffer, std::size_t bytes) {
    queue_.enqueueFillBuffer(buffer, cl_uint{0}, 0, bytes, nullptr, &last_);
}

void CommandQueue::copy(const cl::Buffer& from, std::size_t fromByte, const cl::Buffer& to, std::size_t toByte,
                        std::size_t bytes) {
    if (bytes > 0) queue_.enqueueCopyBuffer(from, to, fromByte, toByte, bytes, nullptr, &last_);
}

bool CommandQueue::isDone() {
    if (last_() == nullptr) return true;
    queue_.flush();
    const cl_int status = last_.getInfo<CL_EVENT_COMMAND_EXECUTION_STATUS>();
    if (status < 0) throw resourceFailure("the device failed: a command ended with OpenCL error {}", status);
    if (status != CL_COMPLETE) return false;
    last_.wait();  // It returns at once, but only a wait makes the results visible.
    return true;
}

void CommandQueue::wait() {
    const Stopwatch waited;
    while (!isDone())
        std::this_thread::sleep_for(std::chrono::duration<double>(std::clamp(waited.seconds() / 16, 2e-5, 2e-3)));
}

// A read into ordinary memory blocks, and spins, on some drivers if a kernel is still ahead of it.
void CommandQueue::awaitKernels() {
    if (!kernels_.empty() && last_() == kernels_.back()()) wait();
}

std::vector<BusySpan> CommandQueue::takeBusySpans() {
    std::vector<BusySpan> spans;
    for (const cl::Event& event : std::exchange(kernels_, {}))
        spans.push_back(
            {event.getProfilingInfo<CL_PROFILING_COMMAND_START>(), event.getProfilingInfo<CL_PROFILING_COMMAND_END>()});
    return spans;
}

}  // namespace bricklayer
