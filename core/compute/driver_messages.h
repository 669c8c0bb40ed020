#pragma once

#include <string>
#include <vector>

// Errors that drivers report through a context's callback, on threads of their own.
namespace bricklayer {

void postDriverMessage(std::string message);
std::vector<std::string> takeDriverMessages();

}  // namespace bricklayer
