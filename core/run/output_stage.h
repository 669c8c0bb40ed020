#pragma once

#include "core/run/stage.h"
#include "core/wall/verifier.h"

namespace bricklayer {

// The end of a pipeline that makes walls: it verifies, counts, writes and keeps them.
class OutputStage : public Stage {
public:
    // Opens the file, so that an unwritable one fails before any search.
    explicit OutputStage(RunContext& context);

protected:
    std::uint64_t wallsStillWanted() const { return context_.settings.walls - counted_; }
    bool takesWalls() const { return wallsStillWanted() > 0 && (!isStopping() || context_.savesLeftovers()); }

    void deliver(WallView wall, std::optional<std::uint64_t> attempt = {});
    void countUnseen(std::uint64_t walls) { counted_ += std::min(walls, wallsStillWanted()); }

    // Publishes what was delivered, and ends the run if that was enough.
    void finishBatch(double secondsTaken);

private:
    // Walls that were found before a pause or the end are written all the same.
    bool pauses() const override { return false; }
    bool passOnLeftovers() override { return step(); }

    void close() override;
    bool isFinished() const;
    bool hasRoomFor(WallView wall) const;

    Variant variant_;
    Verifier verifier_;
    std::unique_ptr<WallSink> sink_;
    std::optional<Origin> origin_;
    std::uint64_t counted_ = 0;
    std::uint64_t verified_ = 0;
    bool isKeeping_;
    KeepBudget used_;
    WallList kept_;
};

}  // namespace bricklayer
