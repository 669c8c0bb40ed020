#include "core/run/report.h"

#include "core/exact/impossibility.h"
#include "core/find/attempt_order.h"
#include "core/words.h"

namespace bricklayer {

std::string progressInWords(double share, double secondsLeft) {
    return fmt::format("{:.1f}% · {} left", 100 * share, durationInWords(secondsLeft));
}

std::string progressLine(const Run& run) {
    const Telemetry& telemetry = run.telemetry();
    std::string line;
    if (telemetry.walls == 0 && telemetry.firstAttempts > 0 && !run.isFinished())
        line = fmt::format("the first attempts have made {:.0f}% of the usual steps", 100 * telemetry.firstAttempts);
    else if (run.settings().job.kind != JobKind::Count)
        line = fmt::format("{} · {}/s", counted(telemetry.walls, "wall"), abbreviated(run.wallsPerSecond()));
    else if (const auto answer = run.answer(); answer && run.settings().job.estimate)
        line = fmt::format("about {} ± {} walls", answer->number, answer->standardError);
    else
        line = fmt::format("{} {}", abbreviated(double(telemetry.checks)), telemetry.meters.front().kind.unit);
    if (const auto left = run.secondsLeft(); left && *left > 0 && !run.isFinished())
        line += " · " + progressInWords(run.progress().value_or(0), *left);
    return line;
}

std::string endingNote(const Run& run) {
    const RunSettings& settings = run.settings();
    if (run.ending() == Ending::NoNewWalls)
        return fmt::format("no new walls found in {} attempts in a row; there may be more", grouped(mostRepeatsInARow));
    if (settings.job.kind == JobKind::Find && run.ending() == Ending::Complete)
        return settings.job.shard.count > 1 ? "these are all the walls of the shard"
                                            : "these are all the walls that there are";
    if (settings.job.kind != JobKind::Find) {
        if (const auto obstacle = plainObstacleTo(settings.job.problem())) return *obstacle;
        if (settings.job.problem().hasUnpairedRow())
            return fmt::format("the height {} is odd, and the rows of a symmetric wall come in pairs",
                               settings.job.problem().height);
        if (settings.job.problem().cannotBeBalanced())
            return fmt::format("a {} uses every position, and this one would leave {} free",
                               settings.job.variant.noun(), grouped(settings.job.problem().sparePositions()));
        if (settings.job.estimate)
            return run.answer() ? "" : "no sample made a whole wall, so there is no estimate; allow more time";
    }
    if (run.ending() == Ending::TimeUp) return run.telemetry().walls == 0 ? "nothing found in time" : "the time is up";
    return "";
}

std::vector<Fact> totalFacts(const Run& run) {
    const Telemetry& telemetry = run.telemetry();
    const JobKind job = run.settings().job.kind;
    const auto total = [](const char* name, std::uint64_t value, const char* help) {
        return Fact{name, grouped(value), {}, help};
    };
    if (job == JobKind::Count)
        return {total(run.settings().job.estimate ? "Samples" : "States", telemetry.checks,
                      telemetry.meters.front().kind.help)};

    std::vector<Fact> facts{
        total("New walls", telemetry.walls, meters::newWalls.help),
        total("Verified", telemetry.verified,
              "Walls checked against the rule: all that are written or shown, and a sample of the rest")};
    if (job == JobKind::Enumerate && run.pipeline().device != nullptr) {
        facts.push_back(
            total("Requests", telemetry.requests, "Partial walls that the device has finished in every possible way"));
        facts.push_back(
            {"Checks", abbreviated(double(telemetry.checks)), {}, "Tests of whether a row fits a partial wall"});
    } else {
        facts.push_back(total("Attempts", telemetry.requests, "Each ends in a new wall, a repeat or a dead end"));
        facts.push_back(total("Repeats", telemetry.repeats, meters::repeats.help));
        facts.push_back(total("Dead ends", telemetry.deadEnds, meters::deadEnds.help));
    }
    return facts;
}

std::vector<Fact> meterFacts(const Run& run) {
    const double seconds = std::max(run.seconds(), 1e-6);
    std::vector<Fact> facts;
    for (std::size_t station = 0; station < stations.size(); ++station) {
        Fact group{stations.at(station).title, ""};
        for (const Meter& meter : run.telemetry().meters)
            if (meter.kind.station == Station(station))
                group.children.push_back(
                    {meter.name, meter.unused ? "unused"
                                              : fmt::format("{} {}, {}/s", grouped(meter.done), meter.kind.unit,
                                                            abbreviated(double(meter.done) / seconds))});
        if (group.children.empty()) continue;
        if (const auto busy = run.telemetry().busySeconds(Station(station)))
            group.value = fmt::format("{:.0f}% busy", 100 * std::min(1.0, *busy / seconds));
        facts.push_back(std::move(group));
    }
    return facts;
}

std::vector<Fact> timingFacts(const Run& run) {
    const Telemetry& telemetry = run.telemetry();
    const bool onDevice = run.pipeline().device != nullptr;
    Fact search{"Search", durationInWords(run.seconds())};
    if (onDevice) search.children.push_back({"In kernels", durationInWords(telemetry.deviceSeconds)});
    if (run.settings().job.kind != JobKind::Count) {
        search.children.push_back({"Verifying and writing", durationInWords(telemetry.outputSeconds)});
        search.children.push_back({"Walls a second", grouped(std::uint64_t(run.wallsPerSecond()))});
    }
    return {{onDevice ? "Driver start and build" : "Set-up", durationInWords(run.setupSeconds())}, search};
}

}  // namespace bricklayer
