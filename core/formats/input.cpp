#include "core/formats/input.h"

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
        if (more && size + 2 > rest.size()) continue;  // The ending may not be all here yet.
        if (rest.empty()) return std::nullopt;
        cursor_ += std::min(rest.size(), size + (rest.substr(size).starts_with("\r\n") ? 2 : 1));
        ++lineNumber_;
        return rest.substr(0, size);
    }
}

}  // namespace bricklayer
