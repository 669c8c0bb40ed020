#pragma once

#include "core/formats/input.h"
#include "core/formats/wall_builder.h"

namespace bricklayer {

// JSON or YAML. Any mapping with "rows" or "permutations" is a wall.
void readYaml(Input& input, WallBuilder& builder);

}  // namespace bricklayer
