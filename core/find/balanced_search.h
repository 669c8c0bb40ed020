#pragma once

#include <memory>

#include "core/find/search.h"

namespace bricklayer {

// One thread's share of a search for balanced walls or corrals.
std::unique_ptr<Search> startBalancedSearch(const SearchTask& task);

}  // namespace bricklayer
