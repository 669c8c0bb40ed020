#include "core/feasibility.h"

#include "core/construct/construction.h"
#include "core/count/estimate.h"
#include "core/count/exact_count.h"
#include "core/find/placement.h"
#include "core/words.h"

namespace bricklayer {
namespace {

void requireWorkgroupFits(const Machine& machine, const std::vector<const Device*>& devices) {
    if (!devices.empty() && machine.workgroup.value_or(0) > devices.front()->workgroupLimit)
        throw badInput("{} takes workgroups of up to {}", devices.front()->name,
                       grouped(devices.front()->workgroupLimit));
}

}  // namespace

void requireFeasible(const JobSpec& job, const Machine& machine, const std::vector<Platform>* discovered) {
    const Problem problem = job.problem();
    if (job.kind == JobKind::Count) {
        const CountTask task = job.countTask();
        if (job.estimate && job.shard.count > 1) throw badInput("an estimate has no shards");
        requireCountable(task, job.estimate     ? largestEstimatedOrder
                               : problem.givens ? mostGivenBricks
                                                : largestCountedOrder);
        if (!job.estimate && task.fitsSlabs()) requirePlausibleMemory(problem);
    } else if (job.kind == JobKind::Construct) {
        if (problem.givens) throw badInput("the construction has the bricks 1 to n, and no pins");
        requireConstructible(problem);
    } else if (job.kind == JobKind::Enumerate) {
        requireEnumerable(problem);
        if (!isEnumeratedOnDevice(problem))
            placeSearch(job, machine, {});
        else if (discovered != nullptr)
            requireWorkgroupFits(machine, devicesForEnumeration(machine.device, *discovered));
    } else {
        requireSolvable(problem);
        if (discovered == nullptr) return;
        const auto known = [discovered]() -> const std::vector<Platform>& { return *discovered; };
        requireWorkgroupFits(machine, placeSearch(job, machine, {}, known).devices);
    }
}

std::vector<const Device*> devicesForEnumeration(DeviceChoice choice, const std::vector<Platform>& discovered) {
    if (choice.kind == DeviceChoice::Kind::Native)
        throw badInput("enumerating runs on an OpenCL device, not natively; finding and counting need none");
    std::vector<const Device*> devices = rankDevices(choice, discovered);
    if (devices.empty()) throw resourceFailure("enumerating needs OpenCL, and {}", noDeviceAdvice(discovered));
    return devices;
}

}  // namespace bricklayer
