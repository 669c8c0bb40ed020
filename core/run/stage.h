#pragma once

#include <QObject>

#include "core/compute/facts.h"
#include "core/count/tally.h"
#include "core/failure.h"
#include "core/run/control.h"
#include "core/run/settings.h"
#include "core/run/telemetry.h"

namespace bricklayer {

// What the stages of one run share. Telemetry is only for the owner to read: nothing is steered by it.
struct RunContext {
    RunSettings settings;  // Its seed is set.
    Control control;
    Telemetry telemetry;
    WrittenFiles written;                              // Set as the output closes.
    std::function<void(const std::string&)> announce;  // What the set-up is about to do.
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
    void wallsKept(const bricklayer::KeptWalls& walls);

protected:
    // These return whether there is more to do at once. The second takes over when the run has ended.
    virtual bool step() = 0;
    virtual bool passOnLeftovers() { return false; }

    virtual bool hasLeftovers() const { return false; }
    virtual bool pauses() const { return true; }
    virtual void close() {}

    Orders orders() const { return context_.control.orders(); }
    void end(Ending ending);

    // What the action throws ends the run. Steps are guarded already.
    void guarded(const std::function<void()>& action);

    RunContext& context_;

private:
    void pump();
    bool work();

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
    std::string heightNote;          // If the run has chosen the height.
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
