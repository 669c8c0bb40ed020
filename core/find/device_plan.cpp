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
          span(narrowestFor(plan.order)),
          rowId(narrowestFor(2 * ((plan.rows + 1) << plan.symmetric) + 1)) {}

    kernel::TypeBytes bytes() const {
        kernel::TypeBytes bytes = kernel::ownTypeBytes();
        bytes.ofJoint = span.bytes + rowId.bytes == 2 ? 4 : 8;
        bytes.ofHomeless = 2 * bytes.ofJoint;
        bytes.ofPosition = U32(position.bytes);
        return bytes;
    }

    IntegerType position;
    IntegerType span;
    IntegerType rowId;
};

}  // namespace

std::size_t deviceWorkspaceBytes(const kernel::Plan& plan) {
    return kernel::workspaceWords(&plan, MiddleTypes(plan).bytes()) * sizeof(U64);
}

std::string findOptions(const kernel::Plan& plan, bool isLocal) {
    const MiddleTypes types(plan);
    const auto constants = std::bit_cast<std::array<U32, sizeof plan / sizeof(U32)>>(plan);
    return fmt::format("-DPosition={} -DSpan={} -DRowId={} -DPLAN={} {}", types.position.name, types.span.name,
                       types.rowId.name, fmt::join(constants, ","),
                       isLocal ? "-DIS_LOCAL -DIN_WORKSPACE=__local" : "-DIN_WORKSPACE=__global");
}

}  // namespace bricklayer
