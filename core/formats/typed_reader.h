#pragma once

#include "core/formats/input.h"
#include "core/formats/wall_builder.h"

namespace bricklayer {

// Text, CSV, and walls as people and other programs write them. docs/formats.md gives the rule.
void readTyped(Input& input, WallBuilder& builder);

}  // namespace bricklayer
