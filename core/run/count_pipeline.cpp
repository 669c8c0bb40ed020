#include <thread>

#include "core/count/estimate.h"
#include "core/count/exact_count.h"
#include "core/exact/full_catalogue.h"
#include "core/feasibility.h"
#include "core/run/stage.h"
#include "core/stopwatch.h"

namespace bricklayer {
namespace {

template <class Action>
auto offeringEstimate(const JobSpec& job, Action action) {
    try {
        return action();
    } catch (const Failure& failure) {
        if (failure.kind() != Failure::Kind::Resource || job.order > largestEstimatedOrder) throw;
        throw failure.with(Remedy::Estimate);
    }
}

class TallyStage : public Stage {
public:
    TallyStage(RunContext& context, std::shared_ptr<Tally> tally, int number)
        : Stage(context),
          tally_(std::move(tally)),
          number_(number),
          meter_(context.telemetry.addMeter(context.settings.job.estimate ? meters::sampler : meters::counter,
                                            number + 1)) {}

private:
    bool step() override {
        constexpr double stepSeconds = 0.01;
        const Stopwatch watch;
        while (watch.seconds() < stepSeconds) {
            const Tally::Slice slice =
                offeringEstimate(context_.settings.job, [this] { return tally_->slice(number_); });
            meter_.done += slice.work;
            context_.telemetry.checks += slice.work;
            if (slice.state == Tally::Slice::State::Waiting) std::this_thread::sleep_for(std::chrono::microseconds(50));
            if (slice.state == Tally::Slice::State::Finished) {
                end(Ending::Complete);
                return false;
            }
        }
        context_.telemetry.threadSeconds += watch.seconds();
        context_.telemetry.share = tally_->progress().value_or(-1);
        return true;
    }

    std::shared_ptr<Tally> tally_;
    int number_;
    Meter& meter_;
};

}  // namespace

Pipeline buildCountPipeline(RunContext& context) {
    const RunSettings& settings = context.settings;
    const CountTask task = settings.job.countTask();
    const bool usesCatalogue = !settings.job.estimate && !task.fitsSlabs();
    offeringEstimate(settings.job, [&] { requireFeasible(settings.job, settings.machine, nullptr); });
    Pipeline pipeline{.threads = usesCatalogue ? 1 : settings.machine.threadCount()};

    pipeline.tally = offeringEstimate(settings.job, [&] {
        if (settings.job.estimate) return startEstimate(task, settings.job.seed.value_or(0), pipeline.threads);
        return usesCatalogue ? startCatalogueCount(task) : startExactCount(task, context.control.endToken());
    });
    for (int number = 0; number < pipeline.threads; ++number) pipeline.add<TallyStage>(context, pipeline.tally, number);
    return pipeline;
}

}  // namespace bricklayer
