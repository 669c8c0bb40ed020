#pragma once

#include "core/files/descriptor.h"
#include "core/output/parallel_pass.h"
#include "core/progress.h"

namespace bricklayer {

// What a sink has left on disk. Pipes and devices are not listed.
struct WrittenFiles {
    std::vector<Path> files;
    Path partial;  // Of a job that did not finish.
    std::uint64_t walls = 0;
    Path setAside;  // An earlier run's partial file.

    std::string filesInWords() const;     // "wall-1.png to wall-9.png"
    std::string partialsInWords() const;  // Empty if there is none.
};

// Sees each wall before it is written, on any thread, and throws to refuse it.
using Inspector = std::function<void(const WallInHand&)>;

// Where walls are written, as data or as pictures. One that is neither committed nor kept leaves no partial file.
class WallSink {
public:
    virtual ~WallSink() = default;

    // One that does not keep up leaves walls out once it is interrupted; `written` says how many it has.
    virtual void add(const WallSeries& walls, const Inspector& inspect) = 0;

    // After this, the walls so far outlive the process.
    virtual void flush() {}

    // A sink that can be resumed wants to know where the job stands, when its walls so far are all added.
    virtual bool isResumable() const { return false; }
    virtual void noteProgress(const Progress& /*progress*/) {}
    virtual void readEarlierWalls(const std::function<void(WallView)>& /*receive*/) {}

    // The file takes its name. A job that a limit or a stop has ended is not complete, and could go on.
    virtual void commit(bool isComplete) = 0;

    // Keeps the whole walls of a job that was cut short or failed, and leaves an earlier file alone.
    virtual void keepUnfinished() = 0;

    // Whether it takes walls as fast as a disk does. A pipe or a painter may keep them waiting.
    virtual bool keepsUp() const = 0;

    const WrittenFiles& written() const { return written_; }

protected:
    WrittenFiles written_;
};

// For walls that are only counted.
class NoFile : public WallSink {
public:
    void add(const WallSeries& walls, const Inspector& inspect) override;
    void commit(bool /*isComplete*/) override {}
    void keepUnfinished() override {}
    bool keepsUp() const override { return true; }

private:
    ParallelPass pass_;
    WallText nothing_{[](std::string_view /*bytes*/) {}};
};

}  // namespace bricklayer
