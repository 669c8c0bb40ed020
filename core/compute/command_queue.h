#pragma once

#include <span>

#include "core/compute/program.h"

namespace bricklayer {

// When the device worked, in nanoseconds of its own clock.
struct BusySpan {
    std::uint64_t start = 0;
    std::uint64_t end = 0;

    double seconds() const { return double(end - start) * 1e-9; }
};

// An in-order queue for one thread. Calls only enqueue: host memory must stay put until they are done.
class CommandQueue {
public:
    explicit CommandQueue(const Program& program);
    ~CommandQueue();
    CommandQueue(const CommandQueue&) = delete;
    CommandQueue& operator=(const CommandQueue&) = delete;

    // Rounds `items` up to whole workgroups.
    void launch(const cl::Kernel& kernel, std::size_t items, std::size_t workgroupSize);
    void zero(const cl::Buffer& buffer, std::size_t bytes);
    void copy(const cl::Buffer& from, std::size_t fromByte, const cl::Buffer& to, std::size_t toByte,
              std::size_t bytes);

    template <class T>
    void write(const cl::Buffer& buffer, std::span<const T> source) {
        queue_.enqueueWriteBuffer(buffer, CL_FALSE, 0, source.size_bytes(), source.data(), nullptr, &last_);
    }

    template <class T>
    void read(const cl::Buffer& buffer, std::span<T> target, std::size_t firstElement = 0) {
        if (target.empty()) return;
        awaitKernels();
        queue_.enqueueReadBuffer(buffer, CL_FALSE, firstElement * sizeof(T), target.size_bytes(), target.data(),
                                 nullptr, &last_);
    }

    void flush() { queue_.flush(); }
    bool isDone();

    // Sleeps between polls, since some drivers' blocking calls spin a core.
    void wait();

    // The kernels since the last call, from event profiling. The queue must be done.
    std::vector<BusySpan> takeBusySpans();

private:
    void awaitKernels();

    cl::CommandQueue queue_;
    cl::Event last_;
    std::vector<cl::Event> kernels_;
};

}  // namespace bricklayer
