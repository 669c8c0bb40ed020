#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <string>
#include <utility>

namespace bricklayer {

// Something to tell the user. The kinds have the values of their exit codes.
class Failure : public std::runtime_error {
public:
    enum class Kind { AnswerIsNo = 1, BadInput = 2, Resource = 3 };

    Failure(Kind kind, const std::string& message) : std::runtime_error(message), kind_(kind) {}

    Kind kind() const { return kind_; }

private:
    Kind kind_;
};

template <class... Args>
Failure answerIsNo(fmt::format_string<Args...> message, Args&&... args) {
    return {Failure::Kind::AnswerIsNo, fmt::format(message, std::forward<Args>(args)...)};
}

template <class... Args>
Failure badInput(fmt::format_string<Args...> message, Args&&... args) {
    return {Failure::Kind::BadInput, fmt::format(message, std::forward<Args>(args)...)};
}

template <class... Args>
Failure resourceFailure(fmt::format_string<Args...> message, Args&&... args) {
    return {Failure::Kind::Resource, fmt::format(message, std::forward<Args>(args)...)};
}

// Call in a catch block: puts the exception in flight, a driver's too, into words.
Failure currentFailure();

}  // namespace bricklayer
