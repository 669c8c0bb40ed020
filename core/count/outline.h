#pragma once

#include <span>
#include <vector>

#include "core/count/slab_finder.h"

namespace bricklayer {

// The work of counting one part, laid out before any of it is done: dead ends are cut, and the memory is known.
//
// Up to the cut, a state holds the ways to reach it, and beyond the cut the ways to finish it. Both are about the root
// of what they would grow to, so most fit 16 bits. At the cut the two are multiplied.
class Outline {
public:
    struct Read {
        std::uint32_t job = 0;
        Slabs::Shape shape;
    };

    // Works out one slab from those of earlier jobs.
    struct Job {
        enum class Kind : std::uint8_t { Reach, Finish, Join };

        std::uint64_t size = 0;
        std::uint32_t firstRead = 0;
        std::uint32_t endRead = 0;
        std::uint32_t readers = 0;
        std::uint32_t waitsFor = 0;  // So many jobs.
        std::uint32_t reaching = 0;  // Of a join: the job with the ways to reach the same slab,
        std::int32_t filter = 0;     // and which of its states count.
        Kind kind = Kind::Reach;
    };

    Outline(Slabs slabs, int cut);

    const std::vector<Job>& jobs() const { return jobs_; }
    std::span<const Read> readsOf(const Job& job) const {
        return {reads_.data() + job.firstRead, job.endRead - job.firstRead};
    }  // None if it is all ones.
    const Slabs::Move& moveOf(const Read& read) const { return moves_[read.shape.move]; }
    const std::vector<bool>& filterOf(const Job& job) const { return filters_[job.filter]; }

    std::uint64_t states() const;
    double peakBytes() const;  // An estimate, since a slab's width is known only when it is filled.

private:
    std::vector<Job> jobs_;
    std::vector<Read> reads_;
    std::vector<Slabs::Move> moves_;
    std::vector<std::vector<bool>> filters_;
};

}  // namespace bricklayer
