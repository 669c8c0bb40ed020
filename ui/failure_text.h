#pragma once

#include <QString>

#include "core/failure.h"

namespace bricklayer {

// The cause, and the remedy in terms of the window's controls.
QString failureText(const Failure& failure);

}  // namespace bricklayer
