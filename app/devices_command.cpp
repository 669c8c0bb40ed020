#include "app/commands.h"
#include "app/console.h"
#include "core/failure.h"
#include "core/self_test/self_test.h"

namespace bricklayer {
namespace {

// Platforms and their devices, without the details of either.
std::vector<Fact> briefPlatformFacts() {
    std::vector<Fact> facts = platformFacts();
    for (Fact& platform : facts) {
        std::erase_if(platform.children,
                      [](const Fact& fact) { return !fact.name.starts_with("Device") && fact.name != "Skipped"; });
        for (Fact& device : platform.children) device.children.clear();
    }
    return facts;
}

}  // namespace

int runDevicesCommand(bool selfTest, bool verbose) {
    const SelfTestReport report = selfTest ? runSelfTest() : SelfTestReport();
    printResult(factsAsText(verbose ? platformFacts() : briefPlatformFacts()));
    if (selfTest)
        printResult(factsAsText({report.asFact()}));
    else if (selectDevice({}, platforms()) == nullptr)
        printMessage(noDeviceAdvice(platforms()) + ". Without one, find and count run natively");
    return report.passed ? 0 : int(Failure::Kind::Resource);
}

}  // namespace bricklayer
