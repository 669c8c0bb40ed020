#pragma once

#include "core/find/native_strand.h"
#include "core/find/search.h"

namespace bricklayer {

// One thread's share of a search, one attempt after another.
class NativeSearch : public Search {
public:
    explicit NativeSearch(const SearchTask& task);

    SliceReport slice(AttemptSupply& supply, Demand demand) override;
    std::optional<FoundBatch> giveUp(Demand demand) override;

private:
    bool beginBatch(AttemptSupply& supply, Demand demand);
    FoundBatch endBatch();

    SearchTask task_;
    std::uint64_t attemptsPerBatch_;
    NativeStrand strand_;
    FoundBatch batch_;
    std::uint64_t current_ = 0;
};

// The fingerprint of the wall that an attempt finds, by its place in the shard; nothing if it dies.
std::optional<std::uint64_t> fingerprintOfAttempt(const SearchTask& task, std::uint64_t place);

// The seed's first wall, found on this thread and not yet verified.
Wall findFirstWall(const Problem& problem, std::uint64_t seed);

}  // namespace bricklayer
