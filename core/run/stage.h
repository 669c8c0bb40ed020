#pragma once

#include <QObject>
#include <stop_token>

#include "core/compute/facts.h"
#include "core/count/tally.h"
#include "core/failure.h"
#include "core/run/settings.h"
#include "core/run/telemetry.h"

namespace bricklayer {

enum class Ending { NotYet, Complete, EnoughWalls, NoNewWalls, TimeUp, Stopped, PipeClosed, Failed };

// What the stages of one run share.
struct RunContext {
    // The first ending stands, unless a failure follows it.
    void endWith(Ending reason);

    // When time is up or the user stops the run, walls that were found but not yet written still are.
    // The user is not kept waiting for a slow output, though.
    bool savesLeftovers() const;

    RunSettings settings;  // Its seed is set.
    std::stop_source stop;
    std::stop_source interrupt;  // The user wants the run gone, whatever ended it.
    std::atomic<Ending> ending = Ending::NotYet;
    std::atomic<bool> paused = false;
    std::atomic<bool> everyWallIsWanted = false;  // If not, a device sends only a sample of what it counts.
    std::atomic<bool> glimpseIsWanted = false;
    std::atomic<bool> isOutputDone = false;
    bool outputKeepsUp = true;
    WrittenFiles written;  // Set as the output closes.
    Telemetry telemetry;
};

// A worker on a thread of its own. It works in short steps between events, and returns to its event
// loop when it has no input or no free buffer.
class Stage : public QObject {
    Q_OBJECT

public:
    explicit Stage(RunContext& context) : context_(context) {}

    void wake();

    // Once it has passed on its leftovers, the stage closes and ends its thread.
    void leave();

signals:
    void ended();
    void failed(const bricklayer::Failure& failure);
    void wallsKept(const bricklayer::WallList& walls);
    void wallGlimpsed(const bricklayer::WallPointer& wall);

protected:
    // These return whether there is more to do at once. The second takes over when the run has ended.
    virtual bool step() = 0;
    virtual bool passOnLeftovers() { return false; }

    virtual bool hasLeftovers() const { return false; }
    virtual bool pauses() const { return true; }
    virtual void close() {}

    bool isStopping() const { return context_.stop.stop_requested(); }
    void end(Ending ending);

    RunContext& context_;

private:
    void pump();
    bool work();
    void report();

    bool isScheduled_ = false;
    bool isLeaving_ = false;
    bool hasLeft_ = false;
};

// The stages of a job, connected to each other, from first to last.
struct Pipeline {
    std::vector<std::unique_ptr<Stage>> stages;
    const Device* device = nullptr;  // Null for native threads.
    std::string reason;              // Why there, if the choice was automatic.
    std::string warning;             // That the job may not go as the user expects.
    int threads = 0;
    std::size_t workgroupSize = 0;
    std::vector<Fact> details;
    std::shared_ptr<Tally> tally;

    template <class Worker, class... Arguments>
    Worker* add(Arguments&&... arguments) {
        return static_cast<Worker*>(
            stages.emplace_back(std::make_unique<Worker>(std::forward<Arguments>(arguments)...)).get());
    }
};

// These may take seconds, as a driver starts and kernels are built.
Pipeline buildFindPipeline(RunContext& context);
Pipeline buildEnumeratePipeline(RunContext& context);
Pipeline buildCountPipeline(RunContext& context);

}  // namespace bricklayer
