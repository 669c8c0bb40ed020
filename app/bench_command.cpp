#include <fmt/ranges.h>

#include <QCoreApplication>

#include "app/commands.h"
#include "app/console.h"
#include "app/signals.h"
#include "core/run/measurement.h"
#include "core/run/tuner.h"
#include "core/words.h"

namespace bricklayer {
namespace {

void printFigure(std::string_view job, std::string_view place, std::string_view figure) {
    printResult(fmt::format("{:<34}{:<16}{}\n", job, figure, place));
}

// A job with a time limit gives a rate; one without, its time.
void measure(std::string_view job, RunSettings settings) {
    settings.job.seed = 1;
    Run run(settings);
    runToEnd(run);
    if (const auto& failure = run.failure()) return printFigure(job, failure->what(), "failed");
    printFigure(job, run.place(),
                settings.timeLimit ? abbreviated(run.wallsPerSecond()) + " walls/s" : durationInWords(run.seconds()));
}

void measureStreams(DeviceChoice device, double secondsEach) {
    for (const int order : {20, 51, 100})
        measure(fmt::format("find {}, a stream", order),
                {.job = {.order = order}, .machine = {.device = device}, .timeLimit = secondsEach});
}

}  // namespace

int runTuneCommand(int order, DeviceChoice device, double secondsEach) {
    watchForInterrupts();
    const auto application = startApplication(false);
    Tuner tuner({.job = {.order = order, .seed = 1}, .machine = {.device = device}}, secondsEach);
    const OnInterrupt interrupt(tuner, [&] { tuner.stop(); });
    // Printed at the end, since a closed pipe throws, and nothing may be thrown through the event loop.
    std::string table = fmt::format("{}\n", fmt::join(measurementColumns, "\t"));
    QObject::connect(&tuner, &Tuner::measured, [&](std::size_t size, double rate) {
        table += fmt::format("{}\n", fmt::join(measurementOf(tuner.currentRun()), "\t"));
        printProgress(fmt::format("workgroups of {}: {} walls/s", size, abbreviated(rate)));
    });
    std::optional<Failure> failure;
    QObject::connect(&tuner, &Tuner::finished, [&](const std::optional<Failure>& outcome) {
        failure = outcome;
        QCoreApplication::quit();
    });
    tuner.start();
    QCoreApplication::exec();
    printProgress("");
    if (failure) throw Failure(*failure);
    printResult(table);
    if (tuner.bestSize() == 0)
        throw answerIsNo("no size found a wall in {}; allow more with --time-limit", durationInWords(secondsEach));
    printMessage(fmt::format("the fastest is --workgroup-size {}", tuner.bestSize()));
    return 0;
}

int runBenchCommand(double secondsEach) {
    const auto application = startApplication(false);
    constexpr DeviceChoice native{DeviceChoice::Kind::Native};
    for (const int order : {100, 1000, 3001})
        measure(fmt::format("find {}, one wall", order),
                {.job = {.order = order, .walls = 1}, .machine = {.device = native}});
    measureStreams(native, secondsEach);
    measure("count 8", {.job = {.kind = JobKind::Count, .order = 8}});

    if (selectDevice({}, platforms()) == nullptr) printMessage(noDeviceAdvice(platforms()));
    for (const Platform& platform : platforms()) {
        for (const Device& device : platform.devices) {
            if (!device.isAvailable()) continue;
            const DeviceChoice choice{DeviceChoice::Kind::Numbered, device.number};
            measureStreams(choice, secondsEach);
            RunSettings settings{.job = {.kind = JobKind::Enumerate, .order = 8},
                                 .machine = {.device = choice},
                                 .timeLimit = secondsEach};
            measure("enumerate 8", settings);
            settings.job.deviceRows = 1;
            measure("enumerate 8 --device-rows 1", settings);
        }
    }
    return 0;
}

}  // namespace bricklayer
