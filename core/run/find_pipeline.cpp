#include "core/exact/full_catalogue.h"
#include "core/exact/impossibility.h"
#include "core/feasibility.h"
#include "core/find/balanced_search.h"
#include "core/find/device_search.h"
#include "core/find/given_attempt.h"
#include "core/find/given_search.h"
#include "core/find/native_search.h"
#include "core/find/placement.h"
#include "core/run/find_stages.h"
#include "core/words.h"

namespace bricklayer {

namespace {

// Null if the walls are not all known, and have to be searched for.
std::shared_ptr<const Catalogue> catalogueFor(RunContext& context, const Problem& problem) {
    if (context.settings.job.kind == JobKind::Find) {
        if (const auto obstacle = plainObstacleTo(problem)) throw noSuchWall(problem, obstacle);
        auto catalogue = problem.givens ? quickCatalogueOf(problem) : nullptr;
        if (catalogue && catalogue->walls() == 0) throw noSuchWall(problem);
        return catalogue;
    }
    context.announce("numbering the walls");
    std::shared_ptr<const Catalogue> catalogue;
    try {
        catalogue = makeCatalogue(problem, context.control.endToken());
    } catch (const Failure& failure) {
        throw failure.with(Remedy::FindInstead);
    }
    if (!catalogue) throw PipeClosed();
    return catalogue;
}

std::unique_ptr<Search> startNativeSearch(const SearchTask& task, const std::shared_ptr<const Catalogue>& catalogue) {
    if (catalogue) return startCatalogueSearch(task, catalogue);
    if (task.problem.givens) return startGivenSearch(task);
    return task.problem.variant.balanced ? startBalancedSearch(task) : std::make_unique<NativeSearch>(task);
}

}  // namespace

Pipeline buildFindPipeline(RunContext& context) {
    const auto& [job, machine, timeLimit, delivery] = context.settings;
    SearchTask task{job.problem(),
                    job.seed.value_or(0),
                    job.shard,
                    delivery.start().progress.find.attempts,
                    {},
                    job.kind == JobKind::Find};
    requireFeasible(job, machine, nullptr);
    const std::shared_ptr<const Catalogue> catalogue = catalogueFor(context, task.problem);
    if (catalogue) {
        task.attemptsInAll = job.shard.share(std::uint64_t(std::min(catalogue->walls(), Count{1} << 62)));
        context.telemetry.shareAtStart = double(task.firstAttempt) / std::max(1.0, double(*task.attemptsInAll));
    }
    const bool attemptsVary = task.problem.variant.balanced || task.problem.givens;
    auto output = std::make_unique<FindOutputStage>(context, task, attemptsVary ? 2 * machine.threadCount() : 0);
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
            addSearch(startNativeSearch(task, catalogue),
                      {telemetry.addMeter(meters::searcher, thread, buffers), thread});
    }
    pipeline.stages.push_back(std::move(output));
    return pipeline;
}

}  // namespace bricklayer
