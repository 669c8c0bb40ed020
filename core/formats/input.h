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

    // Without its ending, which is LF, CR LF, CR, or the CR CR LF of Python's csv module on Windows.
    std::optional<std::string_view> nextLine();
    std::size_t lineNumber() const { return lineNumber_; }

private:
    bool refill();
    std::string_view takeLine(std::size_t size, std::size_t endingSize);

    ByteSource source_;
    std::string buffer_;
    std::size_t cursor_ = 0;
    std::size_t nextFeed_ = 0;  // No LF lies between the cursor and here.
    std::size_t lineNumber_ = 0;
};

}  // namespace bricklayer
