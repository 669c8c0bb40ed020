#pragma once

#include "core/compute/devices.h"
#include "core/failure.h"
#include "core/stopwatch.h"

// A driver can compute wrongly and report no error. The verifier sees only the walls that are there, so the
// searches also do a sample of the device's work again natively.
namespace bricklayer {

// Keeps that to a little at the start and, for three command queues together, a hundredth of the time.
class RecheckBudget {
public:
    explicit RecheckBudget(double secondsAtFirst) : secondsAtFirst_(secondsAtFirst) {}

    bool allows(double seconds = 0) const { return spent_ + seconds <= secondsAtFirst_ + age_.seconds() / 300; }
    void spend(double seconds) { spent_ += seconds; }

private:
    double secondsAtFirst_;
    double spent_ = 0;
    Stopwatch age_;
};

inline Failure computesWrongly(const Device& device, std::string_view evidence) {
    return resourceFailure("{} computes wrongly: {}. Choose another device, or update its driver", device.name,
                           evidence);
}

}  // namespace bricklayer
