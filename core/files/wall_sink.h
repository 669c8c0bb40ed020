#pragma once

#include "core/files/descriptor.h"
#include "core/wall/wall.h"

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

// Where walls are written, as data or as pictures. One that is neither committed nor kept leaves no partial file.
class WallSink {
public:
    virtual ~WallSink() = default;

    virtual void add(WallView wall, const std::optional<Origin>& origin) = 0;

    // After this, the walls so far outlive the process.
    virtual void flush() {}

    virtual void commit() = 0;

    // Keeps the whole walls of a job that was cut short or failed, and leaves an earlier file alone.
    virtual void keepUnfinished() = 0;

    // Whether it takes walls as fast as a disk does. A pipe or a painter may keep them waiting.
    virtual bool keepsUp() const = 0;

    const WrittenFiles& written() const { return written_; }

protected:
    WrittenFiles written_;
};

}  // namespace bricklayer
