#pragma once

#include "core/formats/input.h"

namespace bricklayer {

// Text, CSV, and walls as people and other programs write them. docs/formats.md gives the rule.
void readTyped(Input& input, const WallReceiver& receiver, StatedHeight height);

}  // namespace bricklayer
