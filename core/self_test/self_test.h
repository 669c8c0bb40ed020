#pragma once

#include <vector>

#include "core/compute/facts.h"

namespace bricklayer {

struct SelfTestReport {
    bool passed = true;
    std::vector<Fact> findings;

    Fact asFact() const { return {"Self-test", passed ? "passed" : "FAILED", findings}; }
};

// Runs each real kernel on each available device: enumerations against known counts, from several threads
// that share one context and program, and searches against the same attempts made natively.
SelfTestReport runSelfTest();

}  // namespace bricklayer
