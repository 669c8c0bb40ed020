#include "core/enumerate/device_table.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/compute/command_queue.h"
#include "kernels/sources.h"

namespace bricklayer {
namespace {

std::shared_ptr<const Program> buildFor(const Enumeration& enumeration, const Device& device) {
    if (enumeration.usesBaseline) return Program::build(device, kernel::checkSource, "");
    return Program::build(device, kernel::finishSource,
                          fmt::format("-DORDER={} -DDEVICE_ROWS={} -DBUNDLE_ROWS={} -DCHUNK_BUNDLES={}",
                                      enumeration.problem.order, std::max(enumeration.deviceRows, 1),
                                      enumeration.table.bundleRows, enumeration.table.chunkBundles()));
}

std::size_t suitedWorkgroup(const Enumeration& enumeration, const Program& program) {
    if (enumeration.usesBaseline) return 128;
    return program.device().kind == Device::Kind::Cpu ? 1 : program.preferredMultiple();
}

// Some milliseconds of work: enough to outweigh a launch, little enough to fill soon.
std::size_t requestsPerJob(const Enumeration& enumeration, const Device& device) {
    constexpr double checksPerComputeUnit = 2e7;
    const double thereCanBe =
        std::pow(enumeration.table.masks.size(), enumeration.problem.height - enumeration.deviceRows);
    const double mostRequests = std::min<double>(1 << 16, thereCanBe);
    return std::size_t(
        std::clamp(checksPerComputeUnit * device.computeUnits / enumeration.checksPerRequest(), 1.0, mostRequests));
}

}  // namespace

DeviceTable::DeviceTable(const Enumeration& enumeration, const Device& device, WorkgroupChoice workgroup)
    : enumeration(enumeration),
      program(buildFor(enumeration, device)),
      workgroupSize(program->workgroupSize(workgroup, suitedWorkgroup(enumeration, *program))),
      jobCapacity(roundUp(requestsPerJob(enumeration, device), workgroupSize)),
      masks(program->buffer(enumeration.table.masks.size() * sizeof(RowMask))),
      prefixes(program->buffer(enumeration.table.prefixes.size() * sizeof(RowMask))) {
    CommandQueue commands(*program);
    commands.write<RowMask>(masks, enumeration.table.masks);
    commands.write<RowMask>(prefixes, enumeration.table.prefixes);
    commands.wait();
}

}  // namespace bricklayer
