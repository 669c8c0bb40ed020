#include <unistd.h>

#include "app/commands.h"
#include "app/console.h"
#include "app/signals.h"
#include "core/run/report.h"
#include "core/stopwatch.h"
#include "ui/export/constructed_file.h"

namespace bricklayer {
namespace {

ShareDone progressOnTerminal(bool isShown) {
    return [isShown, sinceStart = Stopwatch(), sinceShown = Stopwatch()](double share) mutable {
        if (isShown && share > 0 && sinceShown.seconds() > 0.2) {
            printProgress(progressInWords(share, std::ceil(sinceStart.seconds() * (1 - share) / share)));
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
    const auto tell = [&](const Verification& verification) {
        if (!verification.warning.empty()) printMessage(verification.warning);
        printMessage(fmt::format("{}; {}", drawing.wall().methodInWords(), verification.inWords()));
    };
    if (request.format == Format::None) {
        const Verification verification = verifyInBands(drawing.wall(), arguments.machine, progressOnTerminal(true));
        verification.requireNoFlaw();
        if (verification.isStopped) throw answerIsNo("stopped before the wall was verified");
        tell(verification);
        printResult("1\n");
        return 0;
    }
    ConstructedFile file(drawing, request, interruptToken());
    const bool rowsScroll = request.path == "-" && isatty(STDOUT_FILENO) != 0;
    const std::optional<WrittenFiles> written = file.verifyAndWrite(arguments.machine, progressOnTerminal(!rowsScroll));
    if (!written) throw answerIsNo("stopped before the wall was whole");
    tell(file.verification());
    printWritten(*written, draws);
    return 0;
}

}  // namespace bricklayer
