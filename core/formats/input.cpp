#include "core/formats/input.h"

#include <algorithm>
#include <utility>

#include "core/failure.h"
#include "core/words.h"

namespace bricklayer {

bool Input::refill() {
    buffer_.erase(0, std::exchange(cursor_, 0));
    nextFeed_ = 0;
    const std::string more = source_();
    buffer_ += more;
    return !more.empty();
}

std::string_view Input::peek(std::size_t bytes) {
    while (buffer_.size() - cursor_ < bytes && refill()) {
    }
    return std::string_view(buffer_).substr(cursor_, bytes);
}

std::string_view Input::take(std::size_t bytes) {
    const std::string_view taken = peek(bytes);
    cursor_ += taken.size();
    return taken;
}

std::optional<std::string_view> Input::nextLine() {
    for (bool more = true;; more = refill()) {
        nextFeed_ = std::min(std::string_view(buffer_).find('\n', std::max(cursor_, nextFeed_)), buffer_.size());
        const std::string_view rest = std::string_view(buffer_).substr(cursor_);
        const std::size_t size = std::min(rest.substr(0, nextFeed_ - cursor_).find('\r'), nextFeed_ - cursor_);
        if (size > longestLine)
            throw badInput("line {} is longer than the limit of {}", lineNumber_ + 1, bytesInWords(longestLine));
        if (size < rest.size() && rest[size] == '\n') return takeLine(size, 1);
        const std::string_view ending = rest.substr(size, 3);
        if (more && ending.size() < 3 && ending != "\r\n") continue;
        if (rest.empty()) return std::nullopt;
        if (ending == "\r\r\n") return takeLine(size, 3);
        return takeLine(size, ending.starts_with("\r\n") ? 2 : std::min<std::size_t>(ending.size(), 1));
    }
}

std::string_view Input::takeLine(std::size_t size, std::size_t endingSize) {
    ++lineNumber_;
    return {buffer_.data() + std::exchange(cursor_, cursor_ + size + endingSize), size};
}

}  // namespace bricklayer
