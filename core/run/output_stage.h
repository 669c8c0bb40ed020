#pragma once

#include "core/run/stage.h"

namespace bricklayer {

// The end of a pipeline that makes walls: it has them verified and written, and hands some to the run's owner.
class OutputStage : public Stage {
public:
    // Opens the file, so that an unwritable one fails before any search.
    explicit OutputStage(RunContext& context);

    WallSink& sink() { return *sink_; }

protected:
    std::uint64_t wallsStillWanted() const { return context_.settings.job.walls - counted_; }

    // `unseen` more were only counted. It ends the run if that was enough, and returns whether the run still wants
    // more.
    bool deliver(const WallSeries& walls, std::uint64_t unseen);

    // Verifying and writing, as the owner sees it.
    void countSeconds(double seconds);

    void close() override;

    Meter& meter_;

private:
    // Walls that were found before a pause or the end are written all the same.
    bool pauses() const override { return false; }
    bool passOnLeftovers() override { return step(); }

    void handToOwner(const WallSeries& walls, std::size_t count);
    bool isFinished(Ending ending) const;

    std::unique_ptr<WallSink> sink_;
    WallKeeper keeper_;
    std::uint64_t counted_;
};

}  // namespace bricklayer
