#pragma once

#include <QObject>
#include <mutex>
#include <stop_token>

#include "core/find/search.h"

namespace bricklayer {

enum class Ending { NotYet, Complete, EnoughWalls, NoNewWalls, TimeUp, Stopped, PipeClosed, Failed };

// All that steers the stages of a run, from its owner or from the output.
struct Orders {
    bool hasEnded() const { return ending != Ending::NotYet; }

    // When time is up or the user stops the run, walls that were found but not yet written still are.
    // The user is not kept waiting for a slow output, though.
    bool savesLeftovers() const {
        return (ending == Ending::TimeUp || ending == Ending::Stopped) && !isOutputDone &&
               (outputKeepsUp || !isInterrupted);
    }

    bool operator==(const Orders&) const = default;

    Ending ending = Ending::NotYet;
    bool isPaused = false;
    bool isInterrupted = false;     // The user wants the run gone, whatever ended it.
    std::size_t samplesWanted = 0;  // Walls for the owner, beyond its budget.
    Demand demand;
    bool outputKeepsUp = true;
    bool isOutputDone = false;
};

// The one channel that runs against the flow of walls. Any thread may use it, and each change wakes the stages.
class Control : public QObject {
    Q_OBJECT

public:
    Orders orders() const;
    void change(const std::function<void(Orders&)>& edit);

    // The first ending stands, unless a failure follows it.
    void endWith(Ending ending);
    void interrupt();

    // For calls that take too long to be asked between: they follow `ending` and `isInterrupted`.
    std::stop_token endToken() const { return ended_.get_token(); }
    std::stop_token interruptToken() const { return interrupted_.get_token(); }

signals:
    void changed();

private:
    mutable std::mutex mutex_;
    Orders orders_;
    std::stop_source ended_;
    std::stop_source interrupted_;
};

}  // namespace bricklayer
