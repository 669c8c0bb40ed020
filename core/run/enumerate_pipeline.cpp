#include "core/enumerate/device_table.h"
#include "core/feasibility.h"
#include "core/run/enumerate_stages.h"
#include "core/words.h"

namespace bricklayer {
namespace {

constexpr int mostProducers = 8;

}  // namespace

Pipeline buildEnumeratePipeline(RunContext& context) {
    const RunSettings& settings = context.settings;
    requireEnumerable(settings.job.problem());
    auto output = std::make_unique<EnumerateOutputStage>(context);
    context.announce("starting the OpenCL drivers");
    const std::vector<const Device*> devices = devicesForEnumeration(settings.machine.device, platforms());

    const Backlog& start = settings.delivery.start().progress.backlog;
    context.announce("making the table of all rows");
    const auto state = std::make_shared<EnumerationState>(settings.job, start);
    std::unique_ptr<DeviceTable> table;
    std::vector<Failure> failures;
    const Device* const device = startOnFirstWorking(devices, failures, [&](const Device& candidate) {
        context.announce(fmt::format("building the kernel for n = {} on {}", settings.job.order, candidate.name));
        table = std::make_unique<DeviceTable>(state->enumeration, candidate, settings.machine.workgroup);
    });
    if (device == nullptr) throw Failure(failures.front());
    state->jobCapacity = table->jobCapacity;
    // Besides the jobs in flight, a queue can have one that waits and one that it is filling.
    const auto queueCapacity = std::int64_t((mostJobsInFlight + 2) * state->jobCapacity);
    for (const bool reachable : state->enumeration.reachableQueues()) {
        Meter& meter = context.telemetry.addMeter(meters::requestQueue, int(state->queueMeters.size()), queueCapacity);
        meter.unused = !reachable;
        state->queueMeters.push_back(&meter);
    }
    context.telemetry.share = 0;
    context.telemetry.shareAtStart =
        double(start.nextFirstRow - start.open.size()) /
        double(std::max<std::uint64_t>(settings.job.shard.share(state->enumeration.firstRowCount()), 1));
    output->setState(state);

    Pipeline pipeline{
        .device = device,
        .reason = settings.machine.device.isAutomatic() && failures.empty() ? "the best OpenCL device" : "",
        .warning = fallbackInWords(failures),
        .threads = settings.machine.threads.value_or(std::min(settings.machine.threadCount(), mostProducers)),
        .workgroupSize = table->workgroupSize,
        .details = table->program->facts()};
    pipeline.details.push_back({"Rows left to the device", std::to_string(state->enumeration.deviceRows)});
    pipeline.details.push_back({"Requests in a job", grouped(state->jobCapacity)});

    auto manager = std::make_unique<ManagerStage>(context, state, pipeline.threads, output->sink().isResumable());
    auto host = std::make_unique<HostStage>(context, state, std::move(table));
    for (int number = 0; number < pipeline.threads; ++number) {
        auto* const producer = pipeline.add<ProducerStage>(context, state, number);
        QObject::connect(producer, &ProducerStage::produced, manager.get(), &ManagerStage::onProduced);
        QObject::connect(manager.get(), &ManagerStage::requestsTaken, producer, &ProducerStage::onRequestsTaken);
    }
    // The output is told of a job first, so it knows the job's rows before any result can arrive.
    QObject::connect(manager.get(), &ManagerStage::jobIssued, output.get(), &EnumerateOutputStage::onJobIssued);
    QObject::connect(manager.get(), &ManagerStage::jobIssued, host.get(), &HostStage::onJobIssued);
    QObject::connect(manager.get(), &ManagerStage::backlogIs, output.get(), &EnumerateOutputStage::onBacklog);
    QObject::connect(host.get(), &HostStage::resultReady, output.get(), &EnumerateOutputStage::onResultReady);
    QObject::connect(output.get(), &EnumerateOutputStage::resultTaken, host.get(), &HostStage::onResultTaken);
    QObject::connect(output.get(), &EnumerateOutputStage::jobDone, manager.get(), &ManagerStage::onJobDone);
    pipeline.stages.push_back(std::move(manager));
    pipeline.stages.push_back(std::move(host));
    pipeline.stages.push_back(std::move(output));
    return pipeline;
}

}  // namespace bricklayer
