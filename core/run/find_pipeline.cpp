#include "core/find/balanced_search.h"
#include "core/find/device_search.h"
#include "core/find/native_search.h"
#include "core/run/find_stages.h"
#include "core/run/placement.h"
#include "core/words.h"

namespace bricklayer {
namespace {

// Spare buffers let a search run ahead while an earlier batch is still in the making.
int buffersPerSearch(const Problem& problem) { return problem.brickCount() < 4 * mebibyte ? 8 : 1; }

// As many as were asked for, are useful and fit in memory.
int nativeThreads(const RunSettings& settings) {
    const Problem problem = settings.problem();
    const double wallBytes = double(problem.brickCount()) * sizeof(Length);
    const double buffers = double(std::min<std::uint64_t>(buffersPerSearch(problem), settings.walls));
    const double perThread = wallBytes * buffers + double(workspaceBytes(planSearch(problem)));
    // A wall is copied and indexed for drawing.
    const bool draws = settings.keep.walls > 0 || (settings.output && settings.output->draws);
    const double besides = draws ? 2.2 * wallBytes : wallBytes / 16;
    requireMemory(perThread + besides, fmt::format("a wall of order {}", grouped(problem.order)));

    const double fitting = (double(availableMemory()) - besides) / perThread;
    const double useful = problem.variant.balanced ? fitting : double(settings.walls);
    return int(std::max(1.0, std::min({double(settings.threadCount()), fitting, useful})));
}

std::string warningFor(const RunSettings& settings) {
    const Problem problem = settings.problem();
    if (problem.variant.balanced && problem.height > quickBalancedHeight)
        return fmt::format(
            "this may take {}: the balanced search has reached height {}, and slows steeply with each row",
            problem.height > reachedBalancedHeight ? "hours or days" : "minutes", reachedBalancedHeight);
    return "";
}

}  // namespace

Pipeline buildFindPipeline(RunContext& context) {
    const RunSettings& settings = context.settings;
    const SearchTask task{settings.problem(), settings.seed.value_or(0), settings.shard};
    requireSolvable(task.problem);
    const auto supply = std::make_shared<AttemptSupply>();
    auto output = std::make_unique<FindOutputStage>(context, supply);

    const int threads = nativeThreads(settings);
    const auto [devices, reason] = placeSearch(settings);
    DeviceSearch started;
    std::vector<Failure> failures;
    const Device* const device = startOnFirstWorking(devices, failures, [&](const Device& candidate) {
        started = startDeviceSearch(task, candidate, settings.workgroup, settings.walls);
    });
    if (!failures.empty() && !settings.device.isAutomatic()) throw Failure(failures.front());
    Pipeline pipeline{.device = device,
                      .reason = failures.empty() ? reason : "",
                      .warning = failures.empty() ? warningFor(settings) : fallbackInWords(failures)};
    const auto addSearch = [&](std::unique_ptr<Search> search, int buffers, std::string name) {
        auto* const stage = pipeline.add<SearchStage>(context, std::move(search), supply, int(pipeline.stages.size()),
                                                      buffers, context.telemetry.addMeter(std::move(name), "walls"));
        QObject::connect(stage, &SearchStage::found, output.get(), &FindOutputStage::onFound);
        QObject::connect(output.get(), &FindOutputStage::batchTaken, stage, &SearchStage::onBatchTaken);
    };

    if (device != nullptr) {
        pipeline.workgroupSize = started.workgroupSize;
        pipeline.details = std::move(started.kernels);
        pipeline.details.push_back({"Strands", grouped(started.strands)});
        addSearch(std::move(started.search), std::min(buffersPerSearch(task.problem), 3), "Command queue 1");
    } else {
        pipeline.threads = threads;
        for (int thread = 1; thread <= threads; ++thread)
            addSearch(task.problem.variant.balanced ? startBalancedSearch(task) : std::make_unique<NativeSearch>(task),
                      buffersPerSearch(task.problem), fmt::format("CPU worker {}", thread));
    }
    pipeline.stages.push_back(std::move(output));
    return pipeline;
}

}  // namespace bricklayer
