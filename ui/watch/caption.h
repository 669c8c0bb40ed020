#pragma once

#include <QString>

#include "core/find/playback.h"

namespace bricklayer {

// One line on what has just happened.
QString captionOf(const Moment& moment);

}  // namespace bricklayer
