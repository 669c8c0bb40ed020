#include "app/console.h"

#include <unistd.h>

#include <QGuiApplication>
#include <QLoggingCategory>
#include <array>

#include "app/signals.h"
#include "core/files/output_file.h"

namespace bricklayer {
namespace {

// A message that cannot be written has nowhere else to go.
void writeToStandardError(std::string_view text) {
    try {
        ByteWriter(STDERR_FILENO, interruptToken()).writeAll(text);
    } catch (const PipeClosed&) {
    }
}

std::string_view remedyInWords(Remedy remedy) {
    switch (remedy) {
        case Remedy::None: break;
        case Remedy::StateHeight:
            return "Say how high a wall is with --height H or --height greatest, or part them with --height grouped";
        case Remedy::TakeOneWall: return "Take one with --walls 1 or, in export, with --wall 1, --wall 2 and so on";
        case Remedy::StateWalls: return "Say how many with --walls";
        case Remedy::ListDevices: return "`bricklayer devices` lists the devices";
        case Remedy::SelfTest: return "`bricklayer devices --self-test` checks the device";
        case Remedy::FindInstead: return "`bricklayer find` gives some of the walls";
        case Remedy::ConstructInstead: return "`bricklayer construct` builds a wall of any order up to 1,000,000";
        case Remedy::StartAfresh: return "Without --resume the job starts again";
        case Remedy::Estimate: return "An estimate (--estimate) needs almost no memory";
    }
    return "";
}

}  // namespace

void printResult(std::string_view text) { OutputFile("-", interruptToken()).write(text); }

void printDetails(std::string_view text) {
    printProgress("");
    writeToStandardError(text);
}

void printMessage(std::string_view sentence) { printDetails(fmt::format("bricklayer: {}\n", sentence)); }

void printFailure(const Failure& failure) {
    const std::string_view remedy = remedyInWords(failure.remedy());
    printMessage(fmt::format("{}{}{}", failure.what(), remedy.empty() ? "" : ". ", remedy));
}

void printWritten(const WrittenFiles& written, bool arePictures) {
    if (arePictures && !written.files.empty()) printMessage("wrote " + written.filesInWords());
    if (const std::string partials = written.partialsInWords(); !partials.empty()) printMessage(partials);
}

void printProgress(std::string_view text) {
    static const bool isTerminal = isatty(STDERR_FILENO) != 0;
    static bool isShown = false;
    if (isTerminal && (std::exchange(isShown, !text.empty()) || isShown))
        writeToStandardError(fmt::format("\r{}\033[K", text));
}

std::unique_ptr<QCoreApplication> startApplication(bool draws) {
    static int count = 1;
    static std::string name = "bricklayer";
    static std::array<char*, 2> arguments{name.data(), nullptr};
    if (!draws) return std::make_unique<QCoreApplication>(count, arguments.data());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");                          // A desktop's theme would look for the display.
    QLoggingCategory::setFilterRules("default.warning=false");  // Qt warns of a desktop that is not there.
    QGuiApplication::setDesktopSettingsAware(false);
    return std::make_unique<QGuiApplication>(count, arguments.data());
}

}  // namespace bricklayer
