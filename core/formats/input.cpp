#include "core/formats/input.h"

#include <algorithm>
#include <utility>

#include "core/failure.h"
#include "core/words.h"

namespace bricklayer {

bool Input::refill(std::size_t wanted) {
    constexpr std::size_t leastRoom = 1 << 16;
    const std::size_t room = std::max(wanted, leastRoom);
    if (cursor_ > 0 || filled_ + room > buffer_.size()) {
        const std::string_view rest = filled().substr(cursor_);
        BulkVector<char> larger(rest.size() + room > buffer_.size() ? 2 * (rest.size() + room) : 0);
        std::ranges::copy(rest, (larger.empty() ? buffer_ : larger).begin());
        if (!larger.empty()) buffer_.swap(larger);
        filled_ = rest.size();
        nextFeed_ -= std::min(nextFeed_, std::exchange(cursor_, 0));
    }
    const std::size_t more = source_(std::span(buffer_).subspan(filled_, room));
    filled_ += more;
    return more > 0;
}

std::string_view Input::peek(std::size_t bytes) {
    while (filled_ - cursor_ < bytes && refill(bytes - (filled_ - cursor_))) {
    }
    return filled().substr(cursor_, bytes);
}

std::string_view Input::peekReady(std::size_t bytes) {
    if (filled_ - cursor_ < bytes) refill(bytes - (filled_ - cursor_));
    return filled().substr(cursor_, bytes);
}

std::string_view Input::take(std::size_t bytes) {
    const std::string_view taken = peek(bytes);
    cursor_ += taken.size();
    return taken;
}

std::optional<std::string_view> Input::nextLine() {
    for (bool more = true;; more = refill()) {
        nextFeed_ = std::min(filled().find('\n', std::max(cursor_, nextFeed_)), filled_);
        const std::string_view rest = filled().substr(cursor_);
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
