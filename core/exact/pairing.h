#pragma once

#include <optional>
#include <vector>

#include "core/wall/problem.h"

namespace bricklayer {

// In a symmetric wall, for each row the row that is its mirror image. A palindrome is its own.
using Pairing = std::vector<int>;

struct Pairings {
    std::vector<Pairing> list;
    bool areAll = true;  // Many pinned rows can pair in too many ways to list.
};

// Each symmetric wall has just one of them, since rows with no pins are alike. Any other wall has one that is empty.
Pairings pairingsOf(const Problem& problem);

// The row's pins and, mirrored, its partner's. Nothing if they cannot stand together.
std::optional<std::vector<Pin>> pinsWithMirror(const Problem& problem, int row, int partner);

}  // namespace bricklayer
