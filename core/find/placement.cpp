#include "core/find/placement.h"

#include "core/failure.h"
#include "core/find/device_search.h"
#include "core/find/plan.h"
#include "core/words.h"

namespace bricklayer {
namespace {

bool evicts(const JobSpec& job) { return kindFor(job.kind, job.variant).method == WallKind::Method::Eviction; }

const char* nativeOnlySearch(const JobSpec& job) {
    if (unlessPlain(job.givens)) return "the search with own lengths or pins";
    if (job.kind == JobKind::Enumerate) return "the listing of this kind";
    return evicts(job) ? nullptr : "the search for balanced walls";
}

bool isShortJob(const JobSpec& job, const Machine& machine, std::optional<double> timeLimit) {
    constexpr double driverSeconds = 1;
    // A GPU's strands are many but slow, and walls wait for the slowest of them.
    constexpr double gpuSecondsPerStep = 2e-5;
    const double steps = expectedSteps(job.problem());
    const double seconds = steps * nativeSecondsPerStep * double(job.walls) / machine.threadCount();
    return std::min(seconds, timeLimit.value_or(seconds)) < driverSeconds + steps * gpuSecondsPerStep;
}

}  // namespace

Placement placeSearch(const JobSpec& job, const Machine& machine, std::optional<double> timeLimit,
                      const std::function<const std::vector<Platform>&()>& platforms) {
    const DeviceChoice choice = machine.device;
    if (choice.kind == DeviceChoice::Kind::Native) return {};
    if (const char* const search = nativeOnlySearch(job)) {
        if (!choice.isAutomatic()) throw badInput("{} runs only natively", search);
        return {{}, fmt::format("{} has no kernel", search)};
    }
    if (!choice.isAutomatic()) return {rankDevices(choice, platforms()), ""};

    // Someone who gives a workgroup size means a device.
    const bool wantsDevice = choice.kind == DeviceChoice::Kind::BestOpenCl || machine.workgroup;
    if (job.order > largestOrderOnDevices)
        return {{}, fmt::format("above n = {}, that is faster than a device", largestOrderOnDevices)};
    if (!wantsDevice && isShortJob(job, machine, timeLimit)) return {{}, "the job is too short to start a driver"};

    std::vector<const Device*> devices = rankDevices(choice, platforms());
    if (devices.empty()) return {{}, noDeviceAdvice(platforms())};
    std::erase_if(devices, [&](const Device* device) { return !fitsDevice(job.problem(), *device); });
    if (devices.empty()) return {{}, "the wall does not fit the device's memory"};
    std::erase_if(devices, [&](const Device* device) { return !wantsDevice && device->kind != Device::Kind::Gpu; });
    if (devices.empty()) return {{}, "there is no GPU"};
    return {devices, wantsDevice ? "the best OpenCL device" : "the fastest for this job"};
}

int buffersPerSearch(const Problem& problem) { return problem.brickCount() < 4 * mebibyte ? 8 : 1; }

int searchThreads(const JobSpec& job, const Machine& machine, bool drawsWalls, std::uint64_t memory) {
    const Problem problem = job.problem();
    const double wallBytes = double(problem.brickCount()) * sizeof(Length);
    const double buffers = double(std::min<std::uint64_t>(buffersPerSearch(problem), job.walls));
    const double perThread = wallBytes * buffers + double(workspaceBytes(planSearch(problem)));
    // A wall is copied and indexed for drawing.
    const double besides = drawsWalls ? 2.2 * wallBytes : wallBytes / 16;
    requireMemory(perThread + besides, fmt::format("a wall of order {}", grouped(problem.order)), memory);

    const double fitting = (double(memory) - besides) / perThread;
    const double useful = nativeOnlySearch(job) == nullptr ? double(job.walls) : fitting;
    return int(std::max(1.0, std::min({double(machine.threadCount()), fitting, useful})));
}

std::string searchWarning(const Problem& problem) {
    if (!problem.variant.balanced || problem.givens || problem.height <= quickBalancedHeight) return "";
    return fmt::format("this may take {}: the balanced search has reached height {}, and slows steeply with each row",
                       problem.height > reachedBalancedHeight ? "hours or days" : "minutes", reachedBalancedHeight);
}

}  // namespace bricklayer
