#include "core/find/balanced_search.h"
#include "core/find/device_search.h"
#include "core/find/native_search.h"
#include "core/find/placement.h"
#include "core/run/find_stages.h"
#include "core/words.h"

namespace bricklayer {

Pipeline buildFindPipeline(RunContext& context) {
    const auto& [job, machine, timeLimit, delivery] = context.settings;
    const SearchTask task{job.problem(), job.seed.value_or(0), job.shard, delivery.start().progress.find.attempts};
    requireSolvable(task.problem);
    const bool balances = kindFor(JobKind::Find, job.variant).method == WallKind::Method::Balancer;
    auto output = std::make_unique<FindOutputStage>(context, task, balances ? 2 * machine.threadCount() : 0);

    const int threads =
        searchThreads(job, machine, delivery.keep.walls > 0 || (delivery.output && delivery.output->draws));
    const Placement placement = placeSearch(job, machine, timeLimit, [&]() -> const std::vector<Platform>& {
        context.announce("starting the OpenCL drivers");
        return platforms();
    });
    DeviceSearch started;
    std::vector<Failure> failures;
    const Device* const device = startOnFirstWorking(placement.devices, failures, [&](const Device& candidate) {
        context.announce(fmt::format("building the kernels for n = {} on {}", task.problem.order, candidate.name));
        started = startDeviceSearch(task, candidate, context.settings.machine.workgroup, context.settings.job.walls);
    });
    if (!failures.empty() && !machine.device.isAutomatic()) throw Failure(failures.front());
    Pipeline pipeline{.device = device,
                      .reason = failures.empty() ? placement.reason : "",
                      .warning = failures.empty() ? searchWarning(task.problem) : fallbackInWords(failures)};

    const auto supply = std::make_shared<AttemptSupply>(task.firstAttempt);
    Telemetry& telemetry = context.telemetry;
    const int buffers = buffersPerSearch(task.problem);
    const auto addSearch = [&](std::unique_ptr<Search> search, SearchMeters meters) {
        auto* const stage = pipeline.add<SearchStage>(context, std::move(search), supply, meters);
        QObject::connect(stage, &SearchStage::found, output.get(), &FindOutputStage::onFound);
        QObject::connect(output.get(), &FindOutputStage::batchTaken, stage, &SearchStage::onBatchTaken);
    };
    if (device != nullptr) {
        pipeline.workgroupSize = started.workgroupSize;
        pipeline.details = std::move(started.kernels);
        pipeline.details.push_back({"Strands", grouped(started.strands)});
        Meter& strandQueue = telemetry.addMeter(meters::strandQueue, {}, std::int64_t(started.strands));
        Meter& rounds = telemetry.addMeter(meters::roundQueue, 1);
        Meter& ring = telemetry.addMeter(meters::ring, {}, std::int64_t(started.ringPlaces));
        addSearch(std::move(started.search),
                  {telemetry.addMeter(meters::readQueue, 2, buffers), 0, &strandQueue, &rounds, &ring});
    } else {
        pipeline.threads = threads;
        for (int thread = 1; thread <= threads; ++thread)
            addSearch(balances ? startBalancedSearch(task) : std::make_unique<NativeSearch>(task),
                      {telemetry.addMeter(meters::searcher, thread, buffers), thread});
    }
    pipeline.stages.push_back(std::move(output));
    return pipeline;
}

}  // namespace bricklayer
