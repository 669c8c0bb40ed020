#pragma once

#include <memory>

#include "core/compute/facts.h"
#include "core/compute/workgroup_choice.h"
#include "core/find/search.h"

namespace bricklayer {

struct DeviceSearch {
    std::unique_ptr<Search> search;
    std::size_t workgroupSize = 0;
    std::size_t strands = 0;
    std::size_t ringPlaces = 0;
    std::vector<Fact> kernels;
};

// Builds the kernels and sets up strands, no more than `wallsWanted` can use.
// Throws the device's largest order if the problem does not fit.
DeviceSearch startDeviceSearch(const SearchTask& task, const Device& device, WorkgroupChoice workgroup,
                               std::uint64_t wallsWanted);

bool fitsDevice(const Problem& problem, const Device& device);

}  // namespace bricklayer
