#pragma once

#include "core/formats/input.h"

namespace bricklayer {

// Whether the input has one of a certificate's two top keys.
bool isYaml(Input& input);

void readYaml(Input& input, const WallReceiver& receiver, StatedHeight /*unneeded*/);

}  // namespace bricklayer
