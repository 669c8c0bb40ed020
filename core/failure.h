#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <string>
#include <utility>

namespace bricklayer {

// What would help. The command line names an option for it, and the window offers a choice.
enum class Remedy {
    None,
    StateHeight,
    TakeOneWall,
    StateWalls,
    ListDevices,
    SelfTest,
    FindInstead,
    ConstructInstead,
    Estimate,
    StartAfresh
};

// Something to tell the user. The kinds have the values of their exit codes.
class Failure : public std::runtime_error {
public:
    enum class Kind { AnswerIsNo = 1, BadInput = 2, Resource = 3 };

    Failure(Kind kind, const std::string& message, Remedy remedy = Remedy::None)
        : std::runtime_error(message), kind_(kind), remedy_(remedy) {}

    Kind kind() const { return kind_; }
    Remedy remedy() const { return remedy_; }
    Failure with(Remedy remedy) const { return {kind_, what(), remedy}; }
    Failure reworded(const std::string& message) const { return {kind_, message, remedy_}; }

private:
    Kind kind_;
    Remedy remedy_;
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
