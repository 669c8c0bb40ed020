#include "core/compute/self_test.h"

#include <algorithm>
#include <future>
#include <latch>

#include "core/compute/command_queue.h"
#include "core/failure.h"
#include "kernels/random.h"
#include "kernels/sources.h"

namespace bricklayer {
namespace {

constexpr int selfTestThreads = 4;

template <class Task>
auto onThreadsAtOnce(Task task) {
    std::latch start(selfTestThreads);
    std::vector<std::future<decltype(task(0))>> futures;
    futures.reserve(selfTestThreads);
    for (int thread = 0; thread < selfTestThreads; ++thread)
        futures.push_back(std::async(std::launch::async, [&, thread] {
            start.arrive_and_wait();
            return task(thread);
        }));
    std::vector<decltype(task(0))> results;
    results.reserve(futures.size());
    for (auto& future : futures) results.push_back(future.get());
    return results;
}

bool sumIsRight(const Program& program, cl_ulong seed) {
    constexpr cl_uint count = 10'007;  // A prime, so the last workgroup is padded.
    cl_uint expected = 0;
    for (cl_uint item = 0; item < count; ++item) expected += cl_uint(kernel::scramble(seed + item));

    cl_uint total = 0;
    CommandQueue queue(program);
    const cl::Buffer buffer = program.buffer(sizeof total);
    cl::Kernel sum = program.kernel("sumScrambled");
    setArguments(sum, buffer, seed, count);
    queue.zero(buffer, sizeof total);
    queue.launch(sum, count, program.workgroupSize({}, 64));
    queue.read(buffer, std::span(&total, 1));
    queue.wait();
    return total == expected;
}

void testDevice(const Device& device) {
    const auto program = Program::build(device, kernel::selfTestSource, "");
    const auto right = onThreadsAtOnce([&](int thread) { return sumIsRight(*program, cl_ulong(thread) << 40); });
    if (std::count(right.begin(), right.end(), false) != 0) throw resourceFailure("a kernel gave a wrong sum");
}

}  // namespace

SelfTestReport runSelfTest() {
    SelfTestReport report;
    const auto record = [&](std::string subject, bool passed, const std::string& detail) {
        report.passed = report.passed && passed;
        report.findings.push_back({std::move(subject), (passed ? "passed, " : "FAILED, ") + detail});
    };
    const auto seen = onThreadsAtOnce([](int /*thread*/) {
        std::size_t devices = 0;
        for (const Platform& platform : platforms()) devices += platform.devices.size();
        return devices;
    });
    const auto [fewest, most] = std::ranges::minmax(seen);
    record("Listing", fewest == most && most > 0,
           most == 0 ? noDeviceAdvice(platforms())
                     : fmt::format("each of {} threads saw {} of {} devices", selfTestThreads, fewest, most));
    for (const Platform& platform : platforms()) {
        for (const Device& device : platform.devices) {
            if (!device.isAvailable()) continue;
            try {
                testDevice(device);
                record(deviceLabel(device), true,
                       fmt::format("{} queues shared one context and program on {}", selfTestThreads, device.name));
            } catch (...) {
                record(deviceLabel(device), false, currentFailure().what());
            }
        }
    }
    return report;
}

}  // namespace bricklayer
