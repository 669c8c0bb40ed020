#include <unistd.h>

#include "app/commands.h"
#include "app/console.h"
#include "app/signals.h"
#include "core/run/input_file.h"
#include "core/run/report.h"
#include "core/words.h"
#include "ui/export/export_walls.h"

namespace bricklayer {
namespace {

PartialWall readPartialWall(const Path& path, const GivensPointer& lengths, bool isCorral) {
    std::vector<PartialWall> walls;
    InputFile file(path);
    const auto keep = [&](PartialWall& wall) {
        if (!walls.empty())
            throw badInput("it has several walls, or blank lines between its rows; `export --wall K` takes one out");
        walls.push_back(std::move(wall));
    };
    file.read({.onWall =
                   [&](const Wall& wall) {
                       PartialWall partial = partialWallOf(wall);
                       keep(partial);
                   },
               .onMisshapen = [](const Failure& reason) { throw badInput("{}", reason.what()); },
               .onPartial = keep,
               .lengths = lengths,
               .infersLengths = true,
               .wantsPartial = true,
               .wantsCorral = isCorral});
    if (walls.empty()) throw badInput("{} has no rows", file.name());
    return walls.front();
}

// From N, --bricks and --from, of which any one may be enough.
void settleBricks(JobArguments& arguments) {
    JobSpec& job = arguments.settings.job;
    if (!arguments.order && !job.givens && !arguments.partialWall)
        throw badInput("n is required, or --bricks. See --help");
    job.order = arguments.order ? parseOrder(job.kind, *arguments.order) : job.givens ? job.givens->order() : 0;
    if (!arguments.partialWall) return;
    const GivensPointer lengths = arguments.order ? Givens::ofOrder(job.order) : job.givens;
    job.takeGivensOf(readPartialWall(*arguments.partialWall, lengths, job.variant.corral));
}

void announce(const Run& run, bool verbose) {
    const RunSettings& settings = run.settings();
    if (settings.job.kind == JobKind::Find)
        printMessage(fmt::format("seed {}, {}", settings.job.seed.value_or(0), run.place()));
    else if (settings.job.kind == JobKind::Enumerate || verbose)
        printMessage(run.place());
    if (const auto& output = settings.delivery.output; output && output->resumed)
        printMessage(fmt::format("going on after {}", counted(output->resumed->walls, "wall")));
    if (!run.pipeline().heightNote.empty()) printMessage(run.pipeline().heightNote);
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
    if (arguments.settings.job.kind == JobKind::Count && arguments.order &&
        arguments.order->find("..") != std::string::npos)
        return runCountTable(arguments, *arguments.order);
    settleBricks(arguments);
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
