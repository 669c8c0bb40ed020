#include <unistd.h>

#include "app/commands.h"
#include "app/console.h"
#include "app/signals.h"
#include "core/run/report.h"
#include "core/words.h"
#include "ui/export/export_walls.h"

namespace bricklayer {
namespace {

void announce(const Run& run, bool verbose) {
    const RunSettings& settings = run.settings();
    if (settings.job.kind == JobKind::Find)
        printMessage(fmt::format("seed {}, {}", settings.job.seed.value_or(0), run.place()));
    else if (settings.job.kind == JobKind::Enumerate || verbose)
        printMessage(run.place());
    if (const auto& output = settings.delivery.output; output && output->resumed)
        printMessage(fmt::format("going on after {}", counted(output->resumed->walls, "wall")));
    if (!run.pipeline().warning.empty()) printMessage(run.pipeline().warning);
    if (verbose) printDetails(factsAsText(run.pipeline().details));
}

void summarize(const Run& run, const JobArguments& arguments) {
    printProgress("");
    if (!run.hasStarted()) return;
    if (arguments.verbose) printDetails(factsAsText(meterFacts(run)) + factsAsText(totalFacts(run)));
    if (arguments.timing) printDetails(factsAsText(timingFacts(run)));
    if (const std::string note = run.failure() ? "" : endingNote(run); !note.empty()) printMessage(note);
}

// Returns whether there is one.
bool printCount(const Run& run) {
    const auto answer = run.answer();
    if (!answer) return false;
    printResult(answer->number + (answer->standardError.empty() ? "" : " +/- " + answer->standardError) + "\n");
    return true;
}

}  // namespace

int runJobCommand(JobArguments arguments) {
    watchForInterrupts();
    const ExportRequest request = arguments.output.request();
    const bool draws = traitsOf(request.format).isPicture;
    const auto application = startApplication(draws);
    if (arguments.settings.job.kind != JobKind::Count) directOutput(arguments.settings, request, arguments.resumes);
    if (const Checkpoint& start = arguments.settings.delivery.start(); start.isComplete) {
        printMessage(fmt::format("{} is complete, with {}", request.path.string(), counted(start.walls, "wall")));
        return 0;
    }

    Run run(arguments.settings);
    const OnInterrupt interrupt(run, [&] { run.stop(); });
    QTimer progress;
    QObject::connect(&progress, &QTimer::timeout, [&] { printProgress(progressLine(run)); });
    QObject::connect(&run, &Run::started, [&] {
        announce(run, arguments.verbose);
        // Walls that scroll by on the terminal are their own progress.
        const bool wallsScroll = run.settings().delivery.output && request.path == "-" && isatty(STDOUT_FILENO) != 0;
        if (!wallsScroll) progress.start(std::chrono::milliseconds(200));
    });
    QObject::connect(&run, &Run::driverComplained,
                     [](const QString& text) { printMessage("the driver says: " + text.toStdString()); });
    runToEnd(run);
    summarize(run, arguments);
    printWritten(run.written(), draws);
    if (const auto& failure = run.failure()) throw Failure(*failure);

    bool hasResult =
        run.telemetry().walls > 0 || run.ending() == Ending::Complete || run.ending() == Ending::PipeClosed;
    if (run.settings().job.kind == JobKind::Count)
        hasResult = printCount(run);
    else if (request.format == Format::None)
        printResult(fmt::format("{}\n", run.telemetry().walls.load()));
    return hasResult ? 0 : 1;
}

}  // namespace bricklayer
