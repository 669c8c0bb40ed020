#pragma once

#include "core/enumerate/enumeration.h"

namespace bricklayer {

// One buffer for each request queue. A full buffer becomes a numbered job.
class RequestQueues {
public:
    RequestQueues(const Enumeration& enumeration, std::size_t capacity);

    std::vector<Job> add(const Requests& requests);
    std::vector<Job> flush();

    std::span<const Requests> buffers() const { return buffers_; }

    // How many requests the queue has ever been given.
    std::uint64_t received(int queue) const { return issued_[queue] + buffers_[queue].size(); }

private:
    Job issue(int queue);

    const Enumeration& enumeration_;
    std::size_t capacity_;
    std::vector<Requests> buffers_;
    std::vector<std::uint64_t> issued_;
    std::uint64_t nextNumber_ = 0;
};

}  // namespace bricklayer
