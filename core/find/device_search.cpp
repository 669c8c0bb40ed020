#include "core/find/device_search.h"

#include <bit>

#include "core/find/device_plan.h"
#include "core/find/plan.h"
#include "core/find/strand_search.h"
#include "core/words.h"
#include "kernels/sources.h"

namespace bricklayer {
namespace {

// The ring has room for the walls that overtake the slowest attempt.
constexpr std::size_t ringPlacesPerStrand = 16;

std::size_t strandsThatFit(const Problem& problem, const Device& device, std::size_t ringPlaces) {
    const kernel::Plan plan = planSearch(problem);
    const std::size_t ringBytes = ringPlaces * (bricksLaid(plan) * sizeof(Length) + sizeof(kernel::Outcome));
    std::uint64_t budget = device.memory / 2;
    if (device.kind == Device::Kind::Cpu) budget = std::min(budget, availableMemory() / 2);
    return std::min(budget / (ringBytes + deviceWorkspaceBytes(plan) + sizeof(kernel::Strand)),
                    device.largestBuffer / std::max(ringBytes, deviceWorkspaceBytes(plan)));
}

int largestOrderOn(const Device& device, const Problem& tooLarge) {
    int fits = smallestOrder;
    for (int step = 1 << 14; step > 0; step /= 2) {
        const int order = fits + step;
        if (order < tooLarge.order &&
            fitsDevice({order, greatestHeight(order, tooLarge.variant), tooLarge.variant}, device))
            fits = order;
    }
    return fits;
}

// Local memory pays while several workgroups fit a compute unit. OpenCL 1.2 promises each of them twice this.
constexpr std::size_t localBytesPerWorkgroup = 16 << 10;
constexpr std::size_t workspaceBytesPerUnit = 2400 << 10;

std::size_t strandsInLocalMemory(const Problem& problem) {
    return localBytesPerWorkgroup / deviceWorkspaceBytes(planSearch(problem));
}

// A CPU's local memory is its ordinary memory, so copying there gains nothing.
bool runsInLocalMemory(const Problem& problem, const Device& device, WorkgroupChoice workgroup) {
    return device.kind == Device::Kind::Gpu && workgroup != 0 && workgroup.value_or(1) <= strandsInLocalMemory(problem);
}

// A GPU hides the wait for memory behind many strands, but large ones crowd each other out of its caches and delay the
// first wall. A CPU needs only enough to make a round worth launching.
std::size_t strandsPerUnit(const Problem& problem, const Device& device, bool isLocal) {
    if (device.kind == Device::Kind::Cpu) return 2 + std::size_t(1e6 / (expectedSteps(problem) + 500));
    return std::clamp<std::size_t>(workspaceBytesPerUnit / deviceWorkspaceBytes(planSearch(problem)), 32,
                                   isLocal ? 768 : 256);
}

// Strands branch apart and wait for memory, so a GPU is fastest with small workgroups. A CPU needs many
// workgroups to share out, but with workgroups of one its cores write to the same cache lines.
std::size_t suitedWorkgroupSize(const Problem& problem, const Device& device) {
    if (device.kind == Device::Kind::Cpu) return std::bit_floor(strandsPerUnit(problem, device, false) / 32 + 1);
    return std::bit_floor(std::clamp<std::size_t>(strandsInLocalMemory(problem), 1, 8));
}

}  // namespace

bool fitsDevice(const Problem& problem, const Device& device) { return strandsThatFit(problem, device, 1) > 0; }

DeviceSearch startDeviceSearch(const SearchTask& task, const Device& device, WorkgroupChoice workgroup,
                               std::uint64_t wallsWanted) {
    const Problem& problem = task.problem;
    if (!fitsDevice(problem, device))
        throw resourceFailure("n = {} is too large for {}: its memory holds walls up to n = {}. Run it natively",
                              problem.order, device.name, grouped(largestOrderOn(device, problem)));
    const bool isLocal = runsInLocalMemory(problem, device, workgroup);
    const auto program = Program::build(device, kernel::findSource, findOptions(planSearch(problem), isLocal));
    const std::size_t size = program->workgroupSize(workgroup, suitedWorkgroupSize(problem, device));

    // Small orders repeat themselves, so they may need many more attempts than walls.
    const std::uint64_t useful = problem.order < 10 ? std::max<std::uint64_t>(wallsWanted, 1024) : wallsWanted;
    const std::size_t wanted =
        std::min<std::uint64_t>(device.computeUnits * std::max(size, strandsPerUnit(problem, device, isLocal)), useful);
    std::size_t places = useful > wanted ? ringPlacesPerStrand : 1;
    while (places > 1 && strandsThatFit(problem, device, places) < wanted) places /= 2;
    const std::size_t strands = std::clamp<std::size_t>(strandsThatFit(problem, device, places), 1, wanted);
    return {std::make_unique<StrandSearch>(task, program, size, strands, strands * places, isLocal), size, strands,
            strands * places, program->facts()};
}

}  // namespace bricklayer
