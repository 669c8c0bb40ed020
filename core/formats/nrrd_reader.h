#pragma once

#include "core/formats/input.h"

namespace bricklayer {

// A two-dimensional array of integers with its header attached, in ascii or raw encoding.
void readNrrd(Input& input, const WallReceiver& receiver);

}  // namespace bricklayer
