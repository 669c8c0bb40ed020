#pragma once

#include <QObject>
#include <stop_token>

#include "app/run/settings.h"
#include "app/run/telemetry.h"
#include "core/compute/facts.h"
#include "core/count/tally.h"
#include "core/failure.h"

namespace bricklayer {

enum class Ending { Complete, EnoughWalls, NoNewWalls, TimeUp, Stopped, PipeClosed, Failed };

// What the stages of one run share.
struct RunContext {
    RunSettings settings;  // Its seed is set.
    std::stop_source stop;
    std::atomic<bool> paused = false;
    std::atomic<bool> everyWallIsWanted = false;  // If not, a device sends only a sample of what it counts.
    std::atomic<bool> glimpseIsWanted = false;
    std::atomic<bool> isComplete = false;  // The whole job was done.
    Telemetry telemetry;
};

// A worker on a thread of its own. It works in short steps between events, and returns to its event
// loop when it has no input or no free buffer.
class Stage : public QObject {
    Q_OBJECT

public:
    explicit Stage(RunContext& context) : context_(context) {}

    void wake();

    // The last call on the stage's thread.
    void shutDown();

signals:
    void ended(bricklayer::Ending ending);
    void failed(const bricklayer::Failure& failure);
    void wallsKept(const bricklayer::WallList& walls);
    void wallGlimpsed(const bricklayer::WallPointer& wall);

protected:
    // Returns whether there is more to do at once.
    virtual bool step() = 0;
    virtual void close() {}

    bool isStopping() const { return context_.stop.stop_requested(); }
    void end(Ending ending);

    RunContext& context_;

private:
    void pump();
    void report();

    bool isScheduled_ = false;
};

// The stages of a job, connected to each other, from first to last.
struct Pipeline {
    std::vector<std::unique_ptr<Stage>> stages;
    const Device* device = nullptr;  // Null for native threads.
    std::string reason;              // Why there, if the choice was automatic.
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
