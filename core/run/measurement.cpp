#include "core/run/measurement.h"

#include "core/words.h"

namespace bricklayer {
namespace {

std::string jobInWords(const JobSpec& job) {
    std::string words = job.kind == JobKind::Enumerate ? "Enumerate" : "Find";
    if (job.variant != Variant{}) words += fmt::format(" {}s", job.variant.noun());
    words += givensInWords(job.givens.get());
    if (job.height) words += fmt::format(", height {}", *job.height);
    if (job.kind == JobKind::Enumerate && job.deviceRows == 1) words += ", baseline";
    if (job.shard.count > 1) words += fmt::format(", shard {}/{}", job.shard.index, job.shard.count);
    return words;
}

std::string deviceInWords(const Pipeline& pipeline) {
    return pipeline.device == nullptr ? "Native, " + counted(pipeline.threads, "thread") : pipeline.device->name;
}

}  // namespace

// Numbers have no separators, so that a spreadsheet reads them.
Measurement measurementOf(const Run& run) {
    const JobSpec& job = run.settings().job;
    const double rate = run.wallsPerSecond();
    return {jobInWords(job),
            fmt::to_string(job.order),
            deviceInWords(run.pipeline()),
            run.pipeline().device == nullptr ? "" : fmt::to_string(run.pipeline().workgroupSize),
            job.kind == JobKind::Find ? fmt::to_string(job.seed.value_or(0)) : "",
            fmt::format("{:.3f}", run.seconds()),
            fmt::to_string(run.telemetry().walls - run.settings().delivery.start().walls),
            fmt::format("{:.{}f}", rate, rate < 100 ? 2 : 0)};
}

std::string tuningInWords(const Run& run) {
    const JobSpec& job = run.settings().job;
    return fmt::format("{}, n = {}, on {}, {}{} s each", jobInWords(job), job.order, deviceInWords(run.pipeline()),
                       job.kind == JobKind::Find ? fmt::format("seed {}, ", job.seed.value_or(0)) : "",
                       run.settings().timeLimit.value_or(0));
}

}  // namespace bricklayer
