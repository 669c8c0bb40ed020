#pragma once

#include "core/formats/input.h"

namespace bricklayer {

inline bool isNrrd(Input& input) { return input.peek(4) == "NRRD"; }

// A two-dimensional array of integers with its header attached, in ascii or raw encoding.
void readNrrd(Input& input, const WallReceiver& receiver, StatedHeight /*unneeded*/);

}  // namespace bricklayer
