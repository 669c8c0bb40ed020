#pragma once

#include "core/construct/tables.h"
#include "tests/proof/multiset.h"

namespace bricklayer::proof {

// The cycle, for every h at once.
class SymbolicCycle {
public:
    // Throws unless the bricks of one period form a single round. A period begins at `origin`.
    SymbolicCycle(const CycleTable& table, const Polynomial& height, const Polynomial& origin);

    const Polynomial& period() const { return period_; }
    const Multiset& lengths() const { return lengths_; }

    // For positions within some periods of the origin.
    Polynomial brickAfter(const Polynomial& position, const RowSpan& rows) const;
    Polynomial brickBefore(const Polynomial& position, const RowSpan& rows) const;

private:
    Polynomial reduced(Polynomial x, const RowSpan& rows = {}) const;
    Polynomial usualBrickAt(const Polynomial& x, const RowSpan& rows = {}) const;
    Polynomial brickAt(const Polynomial& x, const RowSpan& rows = {}) const;
    bool isInTheOpen(const Polynomial& x, int margin) const;
    void requireSingleRound() const;

    std::array<int, 4> nudges_;
    Polynomial period_;
    Polynomial half_;
    Polynomial middle_;  // A position at which x = 0.
    std::vector<std::pair<Polynomial, Polynomial>> exceptions_;
    Multiset lengths_;
};

}  // namespace bricklayer::proof
