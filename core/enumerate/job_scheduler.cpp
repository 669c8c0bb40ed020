#include "core/enumerate/job_scheduler.h"

#include <algorithm>

namespace bricklayer {
namespace {

void appendRows(Backlog& backlog, const Requests& requests, std::size_t first = 0) {
    const std::size_t skipped = first == 0 ? 0 : first * (requests.rows.size() / requests.size());
    backlog.requestRows.insert(backlog.requestRows.end(), requests.rows.begin() + std::ptrdiff_t(skipped),
                               requests.rows.end());
}

}  // namespace

JobScheduler::JobScheduler(const Enumeration& enumeration, std::size_t jobCapacity, int producers, int mostJobsInFlight,
                           const Backlog& start)
    : queues_(enumeration, jobCapacity),
      producersLeft_(producers),
      mostJobsInFlight_(mostJobsInFlight),
      isFinished_(start.nextFirstRow, true) {
    for (const auto& [place, cursor] : start.open) {
        isFinished_.at(place) = false;
        if (!cursor.empty()) cursors_[place] = cursor;
    }
    Requests requests{std::vector<RowMask>(start.requestRows.size() / enumeration.hostRows, 0), start.requestRows};
    for (std::size_t index = 0; index < requests.rows.size(); ++index)
        requests.taken.at(index / enumeration.hostRows) |= enumeration.table.masks.at(requests.rows[index]);
    queue(requests);
}

void JobScheduler::queue(const Requests& requests) {
    std::ranges::move(queues_.add(requests), std::back_inserter(fullJobs_));
}

void JobScheduler::add(const Production& production) {
    queue(production.requests);
    const auto reach = [this](std::uint64_t place) {
        isFinished_.resize(std::max(isFinished_.size(), place + 1), false);
    };
    for (const std::uint64_t place : production.finishedFirstRows) {
        reach(place);
        isFinished_[place] = true;
        cursors_.erase(place);
    }
    if (const auto& open = production.open) {
        reach(open->place);
        cursors_[open->place] = open->cursor;
    }
}

JobPointer JobScheduler::issue() {
    if (producersLeft_ == 0 && !std::exchange(isFlushed_, true))
        std::ranges::move(queues_.flush(), std::back_inserter(fullJobs_));
    if (fullJobs_.empty() || jobsInFlight_ == mostJobsInFlight_) return nullptr;
    ++jobsInFlight_;
    auto job = std::make_shared<const Job>(std::move(fullJobs_.front()));
    fullJobs_.pop_front();
    return job;
}

Backlog JobScheduler::backlog() const {
    Backlog backlog{isFinished_.size()};
    for (std::uint64_t place = 0; place < isFinished_.size(); ++place) {
        if (isFinished_[place]) continue;
        const auto begun = cursors_.find(place);
        backlog.open.push_back({place, begun == cursors_.end() ? std::vector<std::uint32_t>() : begun->second});
    }
    for (const Job& job : fullJobs_) appendRows(backlog, job.requests);
    for (const Requests& buffer : queues_.buffers()) appendRows(backlog, buffer);
    return backlog;
}

void JobLedger::settle(const JobResult& result) {
    jobs_.at(result.jobNumber).done += result.requests;
    if (result.isLast) jobs_.erase(result.jobNumber);
}

void JobLedger::addTo(Backlog& backlog) const {
    for (const auto& [number, entry] : jobs_) appendRows(backlog, entry.job->requests, entry.done);
}

}  // namespace bricklayer
