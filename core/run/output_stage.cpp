#include "core/run/output_stage.h"

#include <QScopeGuard>

namespace bricklayer {

OutputStage::OutputStage(RunContext& context)
    : Stage(context),
      meter_(context.telemetry.addMeter(meters::newWalls)),
      keeper_(context.settings.delivery.keep),
      counted_(context.settings.delivery.start().walls) {
    const auto& output = context.settings.delivery.output;
    sink_ = output ? output->open(context.settings.job, context.control.interruptToken()) : std::make_unique<NoFile>();
    context.telemetry.walls = counted_;
    context.control.change([&](Orders& orders) {
        orders.outputKeepsUp = sink_->keepsUp();
        orders.demand.wantsEveryWall = output || !keeper_.isFull();
    });
}

bool OutputStage::deliver(const WallSeries& walls, std::uint64_t unseen) {
    const std::uint64_t before = sink_->written().walls;
    sink_->add(walls, [variant = context_.settings.job.variant](const WallInHand& inHand) {
        if (const auto flaw = inHand.verifier.check(inHand.wall, variant))
            throw resourceFailure("the search gave a wall that is not valid ({})", flaw->text).with(Remedy::SelfTest);
    });
    sink_->flush();
    const std::uint64_t verified = sink_->written().walls - before;
    handToOwner(walls, verified);
    counted_ += verified;
    counted_ += std::min(unseen, wallsStillWanted());
    meter_.done = counted_ - context_.settings.delivery.start().walls;
    context_.telemetry.walls = counted_;
    context_.telemetry.verified += verified;
    if (wallsStillWanted() == 0) end(Ending::EnoughWalls);
    return wallsStillWanted() != 0;
}

void OutputStage::handToOwner(const WallSeries& walls, std::size_t count) {
    const KeptWalls kept = keeper_.keep(walls, count, counted_, orders().samplesWanted);
    if (kept.empty()) return;
    context_.control.change([&](Orders& orders) {
        orders.samplesWanted -= std::min(orders.samplesWanted, kept.size());
        orders.demand.wantsEveryWall = context_.settings.delivery.output || !keeper_.isFull();
    });
    emit wallsKept(kept);
}

void OutputStage::countSeconds(double seconds) {
    context_.telemetry.outputSeconds += seconds;
    if (orders().hasEnded()) context_.telemetry.leftoverSeconds += seconds;
}

// A run that ends before its first wall does not replace an earlier file with an empty one.
bool OutputStage::isFinished(Ending ending) const {
    if (ending == Ending::Failed || ending == Ending::PipeClosed) return false;
    if (ending == Ending::Stopped && !context_.settings.isEndless()) return false;
    return ending == Ending::Complete || counted_ > 0;
}

void OutputStage::close() {
    const auto publish = qScopeGuard([this] { context_.written = std::exchange(sink_, nullptr)->written(); });
    const Ending ending = orders().ending;
    if (!isFinished(ending)) return sink_->keepUnfinished();
    try {
        sink_->commit(ending != Ending::TimeUp && ending != Ending::Stopped);
    } catch (...) {
        if (sink_->written().files.empty()) sink_->keepUnfinished();
        throw;
    }
}

}  // namespace bricklayer
