#include <fmt/format.h>

#include <QCoreApplication>
#include <QTimer>

#include "app/commands.h"
#include "app/console.h"
#include "app/signals.h"
#include "core/count/exact_count.h"
#include "core/run/report.h"
#include "core/run/run.h"

namespace bricklayer {
namespace {

struct TableLine {
    std::optional<Tally::Answer> answer;
    std::optional<Failure> failure;
};

TableLine countForTable(const RunSettings& settings) {
    Run run(settings);
    const OnInterrupt interrupt(run, [&] { run.stop(); });
    QTimer progress;
    QObject::connect(&progress, &QTimer::timeout,
                     [&] { printProgress(fmt::format("n = {}: {}", settings.job.order, progressLine(run))); });
    QObject::connect(&run, &Run::started, [&] { progress.start(std::chrono::milliseconds(200)); });
    runToEnd(run);
    printProgress("");
    return {run.answer(), run.failure()};
}

}  // namespace

// A count that is too large to finish is estimated, and says why.
int runCountTable(const JobArguments& arguments, std::string_view range) {
    const int first = parseOrder(JobKind::Count, range.substr(0, range.find("..")));
    const int last = parseOrder(JobKind::Count, range.substr(range.find("..") + 2));
    if (first > last) throw badInput("a range goes upwards, such as 2..9");
    if (arguments.partialWall) throw badInput("a partial wall has one n, and no range");
    watchForInterrupts();
    const auto application = startApplication(false);

    printResult("n\theight\tcount\tstandard error\n");
    int exitCode = 0;
    for (int order = first; order <= last && !interruptToken().stop_requested(); ++order) {
        RunSettings settings = arguments.settings;
        settings.job.order = order;
        const Problem problem = settings.job.problem();
        const bool isTooHigh = problem.height > greatestHeight(order, problem.shape().variant);
        if (!settings.job.estimate && isLongCount(settings.job.countTask())) {
            printMessage(fmt::format("n = {} is estimated (an exact count is too long for a table)", order));
            settings.job.estimate = true;
        }
        TableLine line = isTooHigh ? TableLine{Tally::Answer{"0", ""}} : countForTable(settings);
        if (line.failure && line.failure->remedy() == Remedy::Estimate) {
            printMessage(fmt::format("n = {} is estimated ({})", order, line.failure->what()));
            settings.job.estimate = true;
            line = countForTable(settings);
        }
        if (line.failure) throw Failure(*line.failure);
        if (!line.answer) exitCode = 1;
        const auto [number, error] = line.answer.value_or(Tally::Answer{"unknown", "unknown"});
        if (!interruptToken().stop_requested())
            printResult(
                fmt::format("{}\t{}\t{}\t{}\n", order, problem.height, number, error.empty() ? "exact" : error));
    }
    return exitCode;
}

}  // namespace bricklayer
