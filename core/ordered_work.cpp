#include "core/ordered_work.h"

#include <algorithm>
#include <system_error>
#include <utility>

namespace bricklayer {

// Beyond some thirty threads, the one that takes the pieces is the limit.
OrderedWork::OrderedWork(int threads) : threads_(std::clamp(threads, 1, 32)), slots_(4 * std::size_t(threads_)) {}

OrderedWork::~OrderedWork() {
    const std::scoped_lock lock(mutex_);
    isEnding_ = true;
    workArrived_.notify_all();
}

void OrderedWork::startHelpers() {
    try {
        while (std::ssize(helpers_) < threads_ - 1) helpers_.emplace_back([this] { help(); });
    } catch (const std::system_error&) {
        threads_ = int(helpers_.size()) + 1;  // The caller works too, so fewer will do.
    }
}

void OrderedWork::help() {
    std::unique_lock lock(mutex_);
    while (true) {
        workArrived_.wait(lock, [this] { return isEnding_ || hasWork(); });
        if (isEnding_) return;
        workOnce(lock);
    }
}

void OrderedWork::workOnce(std::unique_lock<std::mutex>& lock) {
    const std::size_t piece = begun_++;
    std::exception_ptr failure;
    lock.unlock();
    try {
        (*work_)(piece, piece % slots_.size());
    } catch (...) {
        failure = std::current_exception();
    }
    lock.lock();
    slots_[piece % slots_.size()] = {true, failure};
    ++done_;
    if (piece == taken_ || done_ == begun_) pieceDone_.notify_one();
}

void OrderedWork::run(std::size_t pieces, const Work& work, const Take& take) {
    if (pieces > 1) startHelpers();
    std::unique_lock lock(mutex_);
    work_ = &work;
    pieces_ = pieces;
    begun_ = done_ = taken_ = 0;
    std::ranges::fill(slots_, Slot());
    if (pieces > 1) workArrived_.notify_all();

    std::exception_ptr failure;
    try {
        takeInOrder(lock, take);
    } catch (...) {
        failure = std::current_exception();
    }
    // The helpers must be out of `work` before its captures go.
    if (!lock.owns_lock()) lock.lock();
    pieces_ = 0;
    pieceDone_.wait(lock, [this] { return done_ == begun_; });
    if (failure) std::rethrow_exception(failure);
}

void OrderedWork::takeInOrder(std::unique_lock<std::mutex>& lock, const Take& take) {
    while (taken_ < pieces_) {
        const std::size_t piece = taken_;
        Slot& slot = slots_[piece % slots_.size()];
        if (!slot.isReady) {
            hasWork() ? workOnce(lock) : pieceDone_.wait(lock);
            continue;
        }
        if (slot.failure) std::rethrow_exception(slot.failure);
        lock.unlock();
        if (!take(piece, piece % slots_.size())) return;
        lock.lock();
        slot.isReady = false;
        ++taken_;
        if (hasWork()) workArrived_.notify_one();
    }
}

}  // namespace bricklayer
