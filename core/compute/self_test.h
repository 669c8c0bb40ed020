#pragma once

#include <vector>

#include "core/compute/facts.h"

namespace bricklayer {

struct SelfTestReport {
    bool passed = true;
    std::vector<Fact> findings;

    Fact asFact() const { return {"Self-test", passed ? "passed" : "FAILED", findings}; }
};

// Several threads list the platforms at once. Then, on each device, they share one context and program
// over a queue each, and check a sum that the host also works out.
SelfTestReport runSelfTest();

}  // namespace bricklayer
