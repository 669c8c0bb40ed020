#pragma once

#include "core/formats/input.h"
#include "core/formats/wall_builder.h"

namespace bricklayer {

// A two-dimensional array of integers with its header attached, in ascii or raw encoding.
void readNrrd(Input& input, WallBuilder& builder);

}  // namespace bricklayer
