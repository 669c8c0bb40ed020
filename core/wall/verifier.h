#pragma once

#include <optional>
#include <vector>

#include "core/wall/kinds.h"

namespace bricklayer {

// Checks walls straight from the definitions. It shares no code with the searches, on purpose.
class Verifier {
public:
    // Shifts make a wall a corral; `required` adds the checks of other kinds. Of several clashes, the leftmost is
    // named.
    std::optional<Flaw> check(const RowSource& wall, Variant required = {});

private:
    template <class Rows>
    std::optional<Flaw> checkRows(const Rows& wall);
    template <class Rows>
    std::optional<Flaw> checkJoints(const Rows& wall);

    std::vector<int> lastRowWith_;       // By length.
    std::vector<std::uint8_t> covered_;  // For each position a bit or, in a small wall, a byte.
};

// The rows count from 1.
Flaw clashOf(int row, int otherRow, Position position);

// What the kinds add. These take a wall whose rows are permutations with no clash.
std::optional<Flaw> checkCorral(const RowSource& source);
std::optional<Flaw> checkSymmetry(const RowSource& source);
std::optional<Flaw> checkBalance(const RowSource& source);

}  // namespace bricklayer
