#pragma once

#include "core/compute/program.h"
#include "core/enumerate/enumeration.h"

namespace bricklayer {

// What all command queues of an enumeration share: the program, and the row table on the device.
struct DeviceTable {
    DeviceTable(const Enumeration& enumeration, const Device& device, WorkgroupChoice workgroup);

    const Enumeration& enumeration;
    std::shared_ptr<const Program> program;
    std::size_t workgroupSize;
    std::size_t jobCapacity;  // A multiple of the workgroup size.
    cl::Buffer masks;
    cl::Buffer prefixes;
};

}  // namespace bricklayer
