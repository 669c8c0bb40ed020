#pragma once

#include "core/formats/input.h"

namespace bricklayer {

// Whether the input opens an object, or begins as lists within a list that a JSON parser takes.
// Python's and NumPy's lists may not be JSON, and read as typed text.
bool isJson(Input& input);

// One value, or several as in JSON Lines.
void readJson(Input& input, const WallReceiver& receiver, StatedHeight /*unneeded*/);

}  // namespace bricklayer
