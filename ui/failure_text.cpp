#include "ui/failure_text.h"

#include "ui/text.h"

namespace bricklayer {
namespace {

QString remedyText(Remedy remedy) {
    switch (remedy) {
        case Remedy::None:
        case Remedy::StateHeight: break;  // The window asks.
        case Remedy::TakeOneWall: return "Choose one wall, or another format.";
        case Remedy::StateWalls: return "Give a number in Stop after.";
        case Remedy::ListDevices: return "The Devices panel lists the devices.";
        case Remedy::SelfTest: return "Self-test, in the Devices panel, checks the device.";
        case Remedy::ConstructInstead: return "The job Construct goes up to n = 1,000,000.";
        case Remedy::FindInstead: return "The job Find gives some of the walls.";
        case Remedy::StartAfresh: return "Start to File starts the job again.";
        case Remedy::Estimate: return "Tick Estimate, which needs almost no memory.";
    }
    return {};
}

}  // namespace

QString failureText(const Failure& failure) {
    const QString remedy = remedyText(failure.remedy());
    return sentence(failure.what()) + (remedy.isEmpty() ? "" : ". " + remedy);
}

}  // namespace bricklayer
