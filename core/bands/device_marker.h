#pragma once

#include "core/bands/piece_table.h"
#include "core/compute/command_queue.h"

namespace bricklayer {

// Marks one band at a time on an OpenCL device. Of a flaw, it says only that there is one.
class DeviceMarker {
public:
    // No band may need more than `mostBits`, or one row's flags. Throws unless the device finds the flaws of a small
    // broken wall.
    DeviceMarker(const PieceTable& table, const Device& device, WorkgroupChoice workgroup, std::uint32_t mostBits);

    kernel::Marks mark(const Band& band);

private:
    void upload(const PieceTable& table);

    std::shared_ptr<const Program> program_;
    std::size_t workgroupSize_;
    cl::Kernel flag_;
    cl::Kernel countFlags_;
    cl::Kernel joints_;
    cl::Buffer bits_;
    cl::Buffer total_;
    const PieceTable* table_ = nullptr;
    std::array<cl::Buffer, 4> wall_;
    kernel::Marks marks_{};
    CommandQueue queue_;
};

}  // namespace bricklayer
