#include <thread>

#include "core/count/estimate.h"
#include "core/count/exact_count.h"
#include "core/run/stage.h"
#include "core/stopwatch.h"

namespace bricklayer {
namespace {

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
            const Tally::Slice slice = tally_->slice(number_);
            meter_.done += slice.work;
            context_.telemetry.checks += slice.work;
            if (slice.state == Tally::Slice::State::Waiting) std::this_thread::yield();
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
    const CountTask task{settings.job.problem(), settings.job.upToMirror};
    Pipeline pipeline{.threads = settings.machine.threadCount()};
    context.announce("outlining the count");
    try {
        pipeline.tally = settings.job.estimate ? startEstimate(task, settings.job.seed.value_or(0), pipeline.threads)
                                               : startExactCount(task, context.control.endToken());
    } catch (const Failure& failure) {
        if (failure.kind() != Failure::Kind::Resource || settings.job.order > largestEstimatedOrder) throw;
        throw failure.with(Remedy::Estimate);
    }
    for (int number = 0; number < pipeline.threads; ++number) pipeline.add<TallyStage>(context, pipeline.tally, number);
    return pipeline;
}

}  // namespace bricklayer
