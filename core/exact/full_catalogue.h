#pragma once

#include <memory>
#include <stop_token>

#include "core/count/tally.h"
#include "core/exact/catalogue.h"

namespace bricklayer {

// The walls that the slabs cannot count. These two throw, with the reason, if there are too many states to hold.
std::unique_ptr<Tally> startCatalogueCount(const CountTask& task);
std::shared_ptr<const Catalogue> makeCatalogue(const Problem& problem,
                                               const std::stop_token& stop);  // Null if stopped.

}  // namespace bricklayer
