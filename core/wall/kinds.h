#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/wall/wall_source.h"

namespace bricklayer {

enum class JobKind { Find, Enumerate, Count, Construct };

// The properties that make a kind of wall. Only the methods and the table of kinds look at them singly.
struct Variant {
    bool corral = false;
    bool symmetric = false;
    bool balanced = false;

    Variant operator|(Variant other) const {
        return {corral || other.corral, symmetric || other.symmetric, balanced || other.balanced};
    }
    bool includes(Variant other) const { return (*this | other) == *this; }
    bool operator==(const Variant&) const = default;

    std::string_view noun() const;  // "balanced corral"
    std::string options() const;    // "--corral --balanced"
};

// All that a wall's own data says of its kind.
inline Variant variantOf(bool isCorral) { return {.corral = isCorral}; }

struct Flaw {
    enum class Kind { Malformed, NoPermutation, Clash, NotOfKind, PinMissed };
    Kind kind;
    std::string text;  // Rows count from 1.
};

// One line of the table from which options, menus, checks and messages are made.
struct WallKind {
    enum class Method { None, Eviction, Balancer };  // Of Find.

    bool isFor(JobKind job) const;

    Variant variant;
    std::string_view name;
    const char* option;  // Null for the plain wall, and for a kind that is other kinds together.
    const char* rule;
    int (*heightBound)(int order);                   // Null if it adds none.
    std::optional<Flaw> (*check)(const RowSource&);  // Likewise.
    Method method;

    bool isConstructed = false;
};

std::span<const WallKind> wallKinds();

// Throws, with the kinds that it does take, unless the job takes this one.
const WallKind& kindFor(JobKind job, Variant variant);

// All the properties that the wall has. Its rows must be permutations.
Variant propertiesOf(const RowSource& wall);

// With own lengths it is only a bound, which may not be reached.
int greatestHeight(int order, Variant variant = {}, const Givens* givens = nullptr);

}  // namespace bricklayer
