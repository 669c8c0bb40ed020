#pragma once

#include "core/files/file_mark.h"

namespace bricklayer {

// A file is written as FILE.partial, and takes its name only when it is committed. Descriptors ("-" is
// standard output), pipes and devices are written as they are. Failures name the file.
class OutputFile {
public:
    // A named pipe is waited for until it has a reader, or until `interrupt` is requested.
    explicit OutputFile(const Path& path, std::stop_token interrupt = {});

    // Goes on from `start` in what an earlier run left, which is not touched before the first write.
    OutputFile(const Path& path, FileMark start);

    // Removes a partial file that was neither committed nor kept.
    ~OutputFile();
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;

    // Throws, with both sizes, if the output is a file that cannot grow by so much.
    void requireSpace(std::uint64_t bytes) const;

    // Sets space aside for a file of about this size, which makes it quicker to write.
    void reserve(std::uint64_t bytes);

    void write(std::string_view bytes);
    void commit();

    // These are for a file that is not written in place.
    bool isInPlace() const { return partial_.empty(); }
    std::uint64_t size() const { return size_; }

    const Descriptor& descriptor() const { return file_; }

    // Makes the partial file end well for now. The next write goes over the ending.
    void endForNow(std::string_view ending);

    // Cuts the partial file to `length` and the ending, and leaves it under the name returned.
    Path keepPartial(std::uint64_t length, std::string_view ending);

    // Where the partial file of an earlier run was moved to, or nothing.
    const Path& setAside() const { return setAside_; }

private:
    void openInPlace(const Path& path);
    void openPartial();
    void startWriteBack();
    void setAsideEarlierPartial();
    void takeOverEarlierFile();
    Failure failure() const;
    Failure busy() const;

    std::string name_;
    std::stop_token interrupt_;
    Path target_;
    Path partial_;
    Path setAside_;
    Path earlier_;  // To go on with.
    Descriptor file_;
    ByteWriter writer_;
    std::uint64_t size_ = 0;
    std::uint64_t sentToDisk_ = 0;
    bool isSettled_ = false;
};

// Whether the path names a descriptor, a pipe or a device.
bool isWrittenInPlace(const Path& path);

// What an earlier run to the path left: its partial file, or else the file itself. Empty if there is neither.
Path leftByEarlierRun(const Path& path);

// Whether the name is one that OutputFile gives to unfinished files.
bool isPartialFile(const Path& path);

}  // namespace bricklayer
