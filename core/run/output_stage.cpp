#include "core/run/output_stage.h"

#include <QScopeGuard>

namespace bricklayer {

OutputStage::OutputStage(RunContext& context)
    : Stage(context), variant_(context.settings.variant), isKeeping_(context.settings.keep.walls > 0) {
    if (const auto& output = context.settings.output) sink_ = output->open(context.interrupt.get_token());
    context.outputKeepsUp = !sink_ || sink_->keepsUp();
    context.everyWallIsWanted = sink_ || isKeeping_;
}

void OutputStage::deliver(WallView wall, std::optional<std::uint64_t> attempt) {
    if (const auto flaw = verifier_.check(wall, variant_))
        throw resourceFailure("the search gave a wall that is not valid ({})", flaw->text).with(Remedy::SelfTest);
    if (attempt) {
        if (!origin_) origin_ = {BRICKLAYER_VERSION, variant_.options(), context_.settings.seed.value_or(0)};
        origin_->attempt = *attempt;
    }
    if (sink_) sink_->add(wall, origin_);
    ++counted_;
    ++verified_;

    if (isKeeping_) {
        kept_.push_back(std::make_shared<Wall>(Wall::copyOf(wall, origin_)));
        ++used_.walls;
        used_.bytes += wall.bricks.size_bytes();
        isKeeping_ = hasRoomFor(wall);
        context_.everyWallIsWanted = sink_ || isKeeping_;
    } else if (context_.glimpseIsWanted) {
        context_.glimpseIsWanted = false;
        emit wallGlimpsed(std::make_shared<Wall>(Wall::copyOf(wall, origin_)));
    }
}

bool OutputStage::hasRoomFor(WallView wall) const {
    const KeepBudget& budget = context_.settings.keep;
    return used_.walls < budget.walls && used_.bytes + wall.bricks.size_bytes() <= budget.bytes;
}

void OutputStage::finishBatch(double secondsTaken) {
    context_.telemetry.walls = counted_;
    context_.telemetry.verified = verified_;
    context_.telemetry.isKeepingDone = !isKeeping_;
    context_.telemetry.outputSeconds += secondsTaken;
    if (isStopping()) context_.telemetry.leftoverSeconds += secondsTaken;
    if (!kept_.empty()) emit wallsKept(std::exchange(kept_, {}));
    if (sink_) sink_->flush();
    if (wallsStillWanted() == 0) end(Ending::EnoughWalls);
}

// A run that ends before its first wall does not replace an earlier file with an empty one.
bool OutputStage::isFinished() const {
    const Ending ending = context_.ending;
    if (ending == Ending::Failed || ending == Ending::PipeClosed) return false;
    if (ending == Ending::Stopped && !context_.settings.isEndless()) return false;
    return ending == Ending::Complete || counted_ > 0;
}

void OutputStage::close() {
    if (!sink_) return;
    const auto publish = qScopeGuard([this] { context_.written = std::exchange(sink_, nullptr)->written(); });
    if (!isFinished()) return sink_->keepUnfinished();
    try {
        sink_->commit();
    } catch (...) {
        sink_->keepUnfinished();
        throw;
    }
}

}  // namespace bricklayer
