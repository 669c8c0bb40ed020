#pragma once

#include <string>
#include <vector>

#include "core/compute/devices.h"

namespace bricklayer {

// A node of the tree that the Devices panel and `bricklayer devices` show.
struct Fact {
    std::string name;
    std::string value;
    std::vector<Fact> children = {};
    const char* help = "";
};

std::string kindInWords(Device::Kind kind);
std::string deviceLabel(const Device& device);  // "Device 1"
std::string deviceSummary(const Device& device);

// Every platform and device, with the kernels built so far.
std::vector<Fact> platformFacts();

std::string factsAsText(const std::vector<Fact>& facts, int indent = 0);

}  // namespace bricklayer
