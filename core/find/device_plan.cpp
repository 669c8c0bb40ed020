#include "core/find/device_plan.h"

#include <fmt/ranges.h>

#include <array>
#include <bit>

#include "core/compute/workgroup_choice.h"

namespace bricklayer {
namespace {

using kernel::U32;
using kernel::U64;

struct IntegerType {
    std::size_t bytes;
    std::string_view name;
};

IntegerType narrowestFor(std::uint64_t largest) {
    if (largest <= 0xff) return {1, "uchar"};
    return largest <= 0xffff ? IntegerType{2, "ushort"} : IntegerType{4, "uint"};
}

// Narrow types keep more strands in the device's caches.
struct MiddleTypes {
    explicit MiddleTypes(const kernel::Plan& plan)
        : position(narrowestFor(plan.extent)),
          link(narrowestFor(plan.rowJoints)),
          id(narrowestFor(plan.rows << plan.rowShift)) {}

    kernel::TypeBytes bytes() const {
        kernel::TypeBytes bytes = kernel::ownTypeBytes();
        bytes.ofJoint = U32(roundUp(position.bytes + 2 * link.bytes, position.bytes));
        bytes.ofJointId = U32(id.bytes);
        bytes.ofLink = U32(link.bytes);
        return bytes;
    }

    IntegerType position;
    IntegerType link;
    IntegerType id;
};

}  // namespace

std::size_t deviceWorkspaceBytes(const kernel::Plan& plan) {
    return kernel::workspaceWords(&plan, MiddleTypes(plan).bytes()) * sizeof(U64);
}

std::string findOptions(const kernel::Plan& plan) {
    const MiddleTypes types(plan);
    const auto constants = std::bit_cast<std::array<U32, sizeof plan / sizeof(U32)>>(plan);
    return fmt::format("-DPosition={} -DLink={} -DJointId={} -DPLAN={}", types.position.name, types.link.name,
                       types.id.name, fmt::join(constants, ","));
}

}  // namespace bricklayer
