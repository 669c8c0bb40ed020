#pragma once

#include <atomic>
#include <memory>
#include <mutex>

#include "core/count/outline.h"
#include "core/count/ways.h"

namespace bricklayer {

// Does the jobs of an outline. Threads take them in order, and a slab is freed by its last reader.
class PartCount {
public:
    PartCount(Outline outline, SlabStore& store);

    Tally::Slice slice();

    bool isFinished() const { return done_ == slabs_.size(); }
    double progress() const { return double(statesDone_) / double(states_ + 1); }
    Count walls() const { return walls_; }  // Once it is finished.

private:
    struct Slab {
        std::unique_ptr<Ways> ways;
        std::atomic<std::uint32_t> reads = 0;
        Count largest = 0;
    };

    void doJob(std::size_t number);
    void finishReading(std::size_t number);

    Outline outline_;
    SlabStore& store_;
    std::uint64_t states_;
    std::vector<Slab> slabs_;
    alignas(64) std::atomic<std::size_t> next_ = 0;
    alignas(64) std::atomic<std::size_t> done_ = 0;
    std::atomic<std::uint64_t> statesDone_ = 0;
    std::mutex wallsMutex_;
    Count walls_ = 0;
};

}  // namespace bricklayer
