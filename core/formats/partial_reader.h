#pragma once

#include "core/formats/input.h"
#include "core/formats/wall_reader.h"

namespace bricklayer {

// Whether an early line is a row with a "?" in it.
bool hasOpenStretches(Input& input);

// Partial walls as text: `3 ?7 5 ?`. docs/own-walls.md gives the rule.
void readTypedPartial(Input& input, const WallReceiver& receiver);

}  // namespace bricklayer
