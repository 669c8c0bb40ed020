#pragma once

#include "core/enumerate/enumeration.h"
#include "kernels/enumerate_records.h"

namespace bricklayer {

// What a kernel should make of one request. It tries every set of rows, with none of the kernels' short cuts.
kernel::RequestRecord recount(const Enumeration& enumeration, RowMask taken, int lowestBrick);

}  // namespace bricklayer
