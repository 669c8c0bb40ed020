#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/wall/problem.h"

namespace bricklayer {

struct Flaw {
    enum class Kind { Malformed, NoPermutation, Clash, NotSymmetric, NotBalanced };
    Kind kind;
    std::string text;  // Rows count from 1.
};

// Checks walls straight from the definitions. It shares no code with the searches, on purpose.
class Verifier {
public:
    // Shifts make a wall a corral; `required` adds symmetry and balance. Of several clashes, the leftmost is named.
    std::optional<Flaw> check(WallView wall, Variant required = {});

private:
    std::optional<Flaw> checkRows(WallView wall);
    std::optional<Flaw> checkJoints(WallView wall);

    std::vector<int> lastRowWith_;       // By length.
    std::vector<std::uint8_t> covered_;  // A bit for each position.
};

}  // namespace bricklayer
