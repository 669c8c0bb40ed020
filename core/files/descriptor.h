#pragma once

#include <filesystem>
#include <optional>
#include <stop_token>
#include <string_view>
#include <utility>

#include "core/failure.h"

// Files are opened with the system's calls: Qt takes ":name" for a resource, and changes names that are not UTF-8.
namespace bricklayer {

using Path = std::filesystem::path;

// Closes its file. A negative number is no file.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor();

    int number() const { return number_; }
    bool isOpen() const { return number_ >= 0; }

private:
    int number_;
};

// The reader of a pipe has gone, as `head` does, or is no longer waited for. That ends a run, but it is no error.
class PipeClosed : public Failure {
public:
    PipeClosed() : Failure(Kind::Resource, "the reader of the output has gone") {}
};

// The cause that errno gives.
std::string systemError();

// Where a path's links lead. They are not followed into a descriptor of this process, such as /dev/fd/1.
Path followLinks(Path path);

// Which of this process's descriptors an output path names: "-", /dev/stdout, /dev/fd/3 or a link to one.
std::optional<int> outputDescriptorNamed(const Path& path);

// Writes to a pipe, a terminal or a file that it does not own, and waits while there is no room.
class ByteWriter {
public:
    // Once `interrupt` is requested, a reader that takes nothing for a second counts as gone.
    explicit ByteWriter(int descriptor = -1, std::stop_token interrupt = {});

    // False sets errno.
    bool writeAll(std::string_view bytes) const;

private:
    std::size_t awaitRoom() const;

    int descriptor_;
    std::stop_token interrupt_;
    bool isPipe_ = false;
    bool canStall_ = false;
};

}  // namespace bricklayer
