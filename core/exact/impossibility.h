#pragma once

#include <optional>
#include <string>

#include "core/failure.h"
#include "core/wall/problem.h"

namespace bricklayer {

// Why the pins cannot be completed, if that shows without a search: pinned joints line up, or a row's loose
// bricks cannot fill its stretches.
std::optional<std::string> plainObstacleTo(const Problem& problem);

// For when it is proved. With no reason, the exact solver has tried every way.
Failure noSuchWall(const Problem& problem, const std::optional<std::string>& reason = {});

}  // namespace bricklayer
