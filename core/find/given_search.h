#pragma once

#include <memory>

#include "core/exact/catalogue.h"
#include "core/find/search.h"

namespace bricklayer {

// For walls with their own lengths or with pins. It throws if it proves that there is none.
std::unique_ptr<Search> startGivenSearch(const SearchTask& task);

// Attempt k gives wall k of a counted catalogue, so none fails or repeats. If the task has a seed's order, they are
// scattered.
std::unique_ptr<Search> startCatalogueSearch(const SearchTask& task, std::shared_ptr<const Catalogue> catalogue);

}  // namespace bricklayer
