#include <unistd.h>

#include "app/commands.h"
#include "app/console.h"
#include "app/signals.h"
#include "core/stopwatch.h"
#include "core/words.h"
#include "ui/export/constructed_file.h"

namespace bricklayer {
namespace {

ShareDone progressOf(const char* activity, bool isShown) {
    return [activity, isShown, sinceStart = Stopwatch(), sinceShown = Stopwatch()](double share) mutable {
        if (isShown && share > 0 && sinceShown.seconds() > 0.2) {
            printProgress(fmt::format("{} · {:.1f}% · {} left", activity, 100 * share,
                                      durationInWords(std::ceil(sinceStart.seconds() * (1 - share) / share))));
            sinceShown = {};
        }
        return !interruptToken().stop_requested();
    };
}

}  // namespace

int runConstructCommand(const ConstructArguments& arguments) {
    watchForInterrupts();
    const ExportRequest request = arguments.output.request();
    const bool draws = traitsOf(request.format).isPicture;
    const auto application = startApplication(draws);
    const ConstructedDrawing drawing(arguments.job.problem(),
                                     arguments.row ? std::optional(*arguments.row - 1) : std::nullopt);
    std::optional<ConstructedFile> file;
    if (request.format != Format::None) file.emplace(drawing, request, interruptToken());

    const Verification verification = verifyInBands(drawing.wall(), arguments.machine, progressOf("verifying", true));
    if (!verification.warning.empty()) printMessage(verification.warning);
    verification.requireNoFlaw();
    if (!verification.isStopped) {
        printMessage(fmt::format("{}; {}", drawing.wall().methodInWords(), verification.inWords()));
        if (!file) {
            printResult("1\n");
            return 0;
        }
        const bool rowsScroll = request.path == "-" && isatty(STDOUT_FILENO) != 0;
        if (const auto written = file->write(progressOf("writing", !rowsScroll))) {
            printProgress("");
            printWritten(*written, draws);
            return 0;
        }
    }
    printMessage("stopped before the wall was whole");
    return 1;
}

}  // namespace bricklayer
