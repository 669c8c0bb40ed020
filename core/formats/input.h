#pragma once

#include <optional>
#include <string_view>

#include "core/formats/wall_reader.h"

namespace bricklayer {

// A stream of bytes or lines. What it returns is good until the next call.
class Input {
public:
    explicit Input(ByteSource source) : source_(std::move(source)) {}

    // Fewer bytes only at the end.
    std::string_view peek(std::size_t bytes);
    std::string_view take(std::size_t bytes);

    // As many of them as one read brings, so that a slow pipe is not waited for.
    std::string_view peekReady(std::size_t bytes);

    // Without its ending, which is LF, CR LF, CR, or the CR CR LF of Python's csv module on Windows.
    std::optional<std::string_view> nextLine();
    std::size_t lineNumber() const { return lineNumber_; }

    // Passes over bytes that were peeked at, which are so many whole lines.
    void skipLines(std::size_t bytes, std::size_t lines) {
        cursor_ += bytes;
        lineNumber_ += lines;
    }

private:
    std::string_view filled() const { return {buffer_.data(), filled_}; }
    bool refill(std::size_t wanted = 0);
    std::string_view takeLine(std::size_t size, std::size_t endingSize);

    ByteSource source_;
    BulkVector<char> buffer_;
    std::size_t filled_ = 0;
    std::size_t cursor_ = 0;
    std::size_t nextFeed_ = 0;  // No LF lies between the cursor and here.
    std::size_t lineNumber_ = 0;
};

}  // namespace bricklayer
