#include "core/enumerate/request_queues.h"

namespace bricklayer {

RequestQueues::RequestQueues(const Enumeration& enumeration, std::size_t capacity)
    : enumeration_(enumeration),
      capacity_(capacity),
      buffers_(enumeration.queueCount()),
      issued_(enumeration.queueCount(), 0) {}

std::vector<Job> RequestQueues::add(const Requests& requests) {
    std::vector<Job> jobs;
    const std::size_t hostRows = enumeration_.hostRows;
    for (std::size_t index = 0; index < requests.size(); ++index) {
        const auto rows = std::span(requests.rows).subspan(index * hostRows, hostRows);
        const int queue = enumeration_.queueAfter(enumeration_.table.firstBrickOf(rows.back()));
        Requests& buffer = buffers_[queue];
        buffer.taken.push_back(requests.taken[index]);
        for (const std::uint32_t row : rows) buffer.rows.push_back(row);
        if (buffer.size() == capacity_) jobs.push_back(issue(queue));
    }
    return jobs;
}

std::vector<Job> RequestQueues::flush() {
    std::vector<Job> jobs;
    for (int queue = 0; queue < enumeration_.queueCount(); ++queue)
        if (buffers_[queue].size() != 0) jobs.push_back(issue(queue));
    return jobs;
}

Job RequestQueues::issue(int queue) {
    issued_[queue] += buffers_[queue].size();
    return {nextNumber_++, queue, std::exchange(buffers_[queue], {})};
}

}  // namespace bricklayer
