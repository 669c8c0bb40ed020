#pragma once

#include "core/output/wall_keeper.h"

namespace bricklayer {

// How many walls the window holds.
constexpr KeepBudget windowBudget{100'000, 512 * mebibyte};

}  // namespace bricklayer
