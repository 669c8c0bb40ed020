#pragma once

#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "core/cores.h"

namespace bricklayer {

// Does numbered pieces of work on all cores, and hands them to the caller's thread in order. A piece works
// in one of a fixed number of slots, which is free again once the piece has been taken: memory is bounded.
class OrderedWork {
public:
    using Work = std::function<void(std::size_t piece, std::size_t slot)>;
    using Take = std::function<bool(std::size_t piece, std::size_t slot)>;  // False leaves the rest undone.

    // The threads start when they are first needed.
    explicit OrderedWork(int threads = usableCores());
    ~OrderedWork();
    OrderedWork(const OrderedWork&) = delete;
    OrderedWork& operator=(const OrderedWork&) = delete;

    std::size_t slotCount() const { return slots_.size(); }

    // What a piece throws is thrown here, in its turn.
    void run(std::size_t pieces, const Work& work, const Take& take);

private:
    struct Slot {
        bool isReady = false;
        std::exception_ptr failure;
    };

    void startHelpers();
    void help();
    bool hasWork() const { return begun_ < std::min(pieces_, taken_ + slots_.size()); }
    void workOnce(std::unique_lock<std::mutex>& lock);
    void takeInOrder(std::unique_lock<std::mutex>& lock, const Take& take);

    int threads_;
    std::mutex mutex_;
    std::condition_variable workArrived_;
    std::condition_variable pieceDone_;
    std::vector<Slot> slots_;
    const Work* work_ = nullptr;
    std::size_t pieces_ = 0;
    std::size_t begun_ = 0;
    std::size_t done_ = 0;
    std::size_t taken_ = 0;
    bool isEnding_ = false;
    std::vector<std::jthread> helpers_;
};

}  // namespace bricklayer
