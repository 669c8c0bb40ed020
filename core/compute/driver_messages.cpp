#include "core/compute/driver_messages.h"

#include <mutex>
#include <utility>

namespace bricklayer {
namespace {

constexpr std::size_t mostWaitingMessages = 16;
std::mutex messagesMutex;
std::vector<std::string> waitingMessages;

}  // namespace

void postDriverMessage(std::string message) {
    const std::scoped_lock lock(messagesMutex);
    if (waitingMessages.size() < mostWaitingMessages) waitingMessages.push_back(std::move(message));
}

std::vector<std::string> takeDriverMessages() {
    const std::scoped_lock lock(messagesMutex);
    return std::exchange(waitingMessages, {});
}

}  // namespace bricklayer
