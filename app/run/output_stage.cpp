#include "app/run/output_stage.h"

namespace bricklayer {

OutputStage::OutputStage(RunContext& context)
    : Stage(context), variant_(context.settings.variant), isKeeping_(context.settings.keep.walls > 0) {
    const RunSettings& settings = context.settings;
    if (!traitsOf(settings.format).holdsManyWalls && settings.walls > 1)
        throw badInput("{} holds one wall: ask for one wall, or use txt, csv or json for more",
                       traitsOf(settings.format).name);
    if (settings.format != Format::None) file_.emplace(settings.outputPath, settings.format);
    context.everyWallIsWanted = file_ || isKeeping_;
}

void OutputStage::deliver(WallView wall, std::optional<std::uint64_t> attempt) {
    if (const auto flaw = verifier_.check(wall, variant_))
        throw resourceFailure(
            "the search gave a wall that is not valid ({}); `bricklayer devices --self-test` checks "
            "the device",
            flaw->text);
    if (attempt) {
        if (!origin_) origin_ = {BRICKLAYER_VERSION, variant_.options(), context_.settings.seed.value_or(0)};
        origin_->attempt = *attempt;
    }
    if (file_) file_->writer().write(wall, origin_);
    ++counted_;
    ++verified_;

    if (isKeeping_) {
        kept_.push_back(std::make_shared<Wall>(Wall::copyOf(wall, origin_)));
        ++used_.walls;
        used_.bytes += wall.bricks.size_bytes();
        isKeeping_ = hasRoomFor(wall);
        context_.everyWallIsWanted = file_ || isKeeping_;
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
    if (!kept_.empty()) emit wallsKept(std::exchange(kept_, {}));
    if (file_) file_->writer().flush();
    if (wallsStillWanted() == 0) end(Ending::EnoughWalls);
}

// A run that was cut short before its first wall does not replace an earlier file with an empty one.
void OutputStage::close() {
    if (file_ && (counted_ > 0 || context_.isComplete)) file_->commit();
}

}  // namespace bricklayer
