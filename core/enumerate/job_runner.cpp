#include "core/enumerate/job_runner.h"

#include <algorithm>
#include <bit>
#include <numeric>

#include "core/enumerate/recount.h"
#include "core/words.h"

namespace bricklayer {
namespace {

// A wall of one row is complete as it comes from the producers.
class PassThroughRunner : public JobRunner {
public:
    PassThroughRunner(const DeviceTable& table, std::size_t hitCapacity) : JobRunner(table, hitCapacity) {}

private:
    void enqueue(Launch& /*launch*/) override {}

    bool harvest(const Launch& launch, JobResult& result) override {
        result.walls = launch.requests.size();
        result.hits.resize(result.walls);
        std::iota(result.hits.begin(), result.hits.end(), 0);
        return true;
    }

    std::vector<kernel::RequestRecord> requestRecords(const Launch& /*launch*/) override { return {}; }
};

class CheckRunner : public JobRunner {
public:
    CheckRunner(const DeviceTable& table, std::size_t hitCapacity)
        : JobRunner(table, hitCapacity),
          kernel_(table.program->kernel("check")),
          matrix_(table.program->buffer(matrixWords * sizeof(cl_uint))) {}

private:
    static constexpr std::size_t matrixWords = 1 << 22;

    void enqueue(Launch& launch) override {
        const RowTable& rows = table_.enumeration.table;
        firstRow_ = (launch.lowestBrick - 1) * rows.chunkRows;
        rowCount_ = cl_uint(rows.masks.size()) - firstRow_;
        launch.requests = launch.requests.first(std::min(launch.requests.size(), matrixWords / requestWords()));
        setArguments(kernel_, table_.masks, requests_, matrix_, firstRow_, rowCount_, cl_uint(launch.requests.size()));
        const std::size_t requests = launch.requests.empty() ? table_.jobCapacity : launch.requests.size();
        commands_.launch(kernel_, std::min(matrixWords, requests * requestWords()), table_.workgroupSize);
    }

    bool harvest(const Launch& launch, JobResult& result) override {
        const std::size_t words = requestWords();
        copy_.resize(launch.requests.size() * words);
        commands_.read(matrix_, std::span(copy_));
        commands_.wait();
        result.checks = launch.requests.size() * rowCount_;
        for (std::size_t word = 0; word < copy_.size(); ++word) {
            for (cl_uint bits = copy_[word]; bits != 0; bits &= bits - 1) {
                if (++result.walls > sampledHits && !launch.everyWallIsWanted) continue;
                result.hits.push_back(word / words);
                result.hits.push_back(
                    table_.enumeration.table.masks[firstRow_ + word % words * 32 + std::countr_zero(bits)]);
            }
        }
        return true;
    }

    std::vector<kernel::RequestRecord> requestRecords(const Launch& launch) override {
        std::vector<kernel::RequestRecord> records(launch.requests.size());
        for (std::size_t request = 0; request < records.size(); ++request) {
            for (const cl_uint bits : std::span(copy_).subspan(request * requestWords(), requestWords()))
                records[request].hits += std::popcount(bits);
            records[request].candidates = records[request].hits;
        }
        return records;
    }

    std::size_t requestWords() const { return (rowCount_ + 31) / 32; }

    cl::Kernel kernel_;
    cl::Buffer matrix_;
    BulkVector<cl_uint> copy_;
    cl_uint firstRow_ = 0;
    cl_uint rowCount_ = 0;
};

class FinishRunner : public JobRunner {
public:
    FinishRunner(const DeviceTable& table, std::size_t hitCapacity)
        : JobRunner(table, hitCapacity),
          kernel_(table.program->kernel("finish")),
          record_(table.program->buffer(sizeof(kernel::LaunchRecord))),
          requestRecords_(table.program->buffer(table.jobCapacity * sizeof(kernel::RequestRecord))) {
        allocateLists(std::min<std::size_t>(table.enumeration.table.chunkRows, 256));
        allocateHits(hitCapacity);
    }

private:
    std::size_t hitWords() const { return table_.enumeration.deviceRows + 1; }

    void allocateHits(std::size_t capacity) {
        hitCapacity_ = capacity;
        hits_ = table_.program->buffer(capacity * hitWords() * sizeof(cl_ulong));
    }

    // Each workgroup has its own lists; when they must be long, fewer groups run at once.
    void allocateLists(std::size_t capacity) {
        const Device& device = table_.program->device();
        const std::size_t budget = std::min<std::size_t>(device.largestBuffer, device.computeUnits * 4 * mebibyte);
        const std::size_t groupBytes =
            table_.enumeration.problem.order * (capacity + kernel::ListOverrun) * sizeof(RowMask);
        listCapacity_ = capacity;
        groups_ = std::clamp<std::size_t>(budget / groupBytes, 1, table_.jobCapacity);
        lists_ = table_.program->buffer(groups_ * groupBytes);
    }

    std::size_t placesFor(const Launch& launch) const {
        return launch.everyWallIsWanted ? hitCapacity_ : std::min(hitCapacity_, sampledHits);
    }

    void enqueue(Launch& launch) override {
        commands_.zero(record_, sizeof(kernel::LaunchRecord));
        const std::size_t groups = launch.requests.empty() ? groups_ : launch.requests.size();
        for (std::size_t first = 0; first < groups; first += groups_) {
            setArguments(kernel_, table_.masks, table_.prefixes, requests_, lists_, hits_, record_, requestRecords_,
                         launch.lowestBrick, cl_uint(first), cl_uint(launch.requests.size()), cl_uint(listCapacity_),
                         cl_uint(placesFor(launch)));
            commands_.launch(kernel_, std::min(groups_, groups - first) * table_.workgroupSize, table_.workgroupSize);
        }
    }

    bool harvest(const Launch& launch, JobResult& result) override {
        kernel::LaunchRecord record{};
        commands_.read(record_, std::span(&record, 1));
        commands_.wait();
        if (record.requestsDone != launch.requests.size())
            throw miscount(fmt::format("it answered {} of {}", grouped(record.requestsDone),
                                       counted(launch.requests.size(), "request")));
        result.walls = std::uint64_t{record.hitsHigh} << 32 | record.hitsLow;
        result.checks = std::uint64_t{record.checksHigh} << 32 | record.checksLow;
        if (record.longestList > listCapacity_) {
            allocateLists(record.longestList + record.longestList / 2);
            return false;
        }
        if (launch.everyWallIsWanted && result.walls > hitCapacity_) {
            if (launch.requests.size() == 1) allocateHits(result.walls + result.walls / 4);
            return false;
        }
        result.hits.resize(std::min<std::size_t>(result.walls, placesFor(launch)) * hitWords());
        commands_.read(hits_, std::span(result.hits));
        commands_.wait();
        return true;
    }

    std::vector<kernel::RequestRecord> requestRecords(const Launch& launch) override {
        std::vector<kernel::RequestRecord> records(launch.requests.size());
        commands_.read(requestRecords_, std::span(records));
        commands_.wait();
        return records;
    }

    cl::Kernel kernel_;
    cl::Buffer record_;
    cl::Buffer requestRecords_;
    cl::Buffer lists_;
    cl::Buffer hits_;
    std::size_t listCapacity_ = 0;
    std::size_t groups_ = 0;
};

}  // namespace

std::unique_ptr<JobRunner> JobRunner::create(const DeviceTable& table, std::optional<std::size_t> hitsAtOnce) {
    // All cores share in writing a launch's walls, and a GPU's launches must be large enough to be worth sharing.
    const std::size_t hitCapacity =
        hitsAtOnce.value_or(table.program->device().kind == Device::Kind::Cpu ? 1 << 17 : 1 << 20);
    std::unique_ptr<JobRunner> runner;
    if (table.enumeration.deviceRows == 0)
        runner = std::make_unique<PassThroughRunner>(table, hitCapacity);
    else if (table.enumeration.usesBaseline)
        runner = std::make_unique<CheckRunner>(table, hitCapacity);
    else
        runner = std::make_unique<FinishRunner>(table, hitCapacity);

    // Some drivers compile at the first launch. An empty one keeps that out of the rates. It has the largest
    // grid, because PoCL 3.1 aborts if it compiles a second time, for a larger one, while other queues run.
    Launch empty{{}, 1, false};
    runner->enqueue(empty);
    runner->commands_.wait();
    runner->commands_.takeBusySpans();
    return runner;
}

JobRunner::JobRunner(const DeviceTable& table, std::size_t hitCapacity)
    : table_(table),
      hitCapacity_(hitCapacity),
      requests_(table.program->buffer(table.jobCapacity * sizeof(RowMask))),
      commands_(*table.program) {}

void JobRunner::assign(std::shared_ptr<const Job> job) {
    job_ = std::move(job);
    done_ = 0;
}

std::optional<JobResult> JobRunner::poll(bool everyWallIsWanted) {
    if (!launch_) {
        launch_ = {std::span(job_->requests.taken).subspan(done_, std::min(launchSize_, requestsLeft())),
                   std::uint32_t(table_.enumeration.lowestBrickOfQueue(job_->queue)), everyWallIsWanted};
        commands_.write(requests_, launch_->requests);
        enqueue(*launch_);
    }
    if (!commands_.isDone()) return std::nullopt;

    JobResult result;
    result.jobNumber = job_->number;
    result.requests = launch_->requests.size();
    const bool isComplete = harvest(*launch_, result);
    if (isComplete && budget_.allows()) recheck(*launch_, result.walls);
    double seconds = 0;
    for (const BusySpan& span : commands_.takeBusySpans()) seconds += busySpans_.emplace_back(span).seconds();
    resizeLaunches(result, seconds);
    launch_.reset();
    if (!isComplete) return std::nullopt;

    for (std::size_t word = 0; word < result.hits.size(); word += table_.enumeration.deviceRows + 1)
        result.hits[word] += done_;
    done_ += result.requests;
    result.isLast = requestsLeft() == 0;
    if (result.isLast) job_.reset();
    return result;
}

void JobRunner::recheck(const Launch& launch, std::uint64_t walls) {
    constexpr std::size_t mostSamples = 16;
    Stopwatch watch;
    const std::vector<kernel::RequestRecord> records = requestRecords(launch);
    if (records.empty()) return;
    std::uint64_t sum = 0;
    for (const kernel::RequestRecord& record : records) sum += record.hits;
    if (sum != walls) throw miscount(fmt::format("it added up {} to {}", counted(sum, "wall"), grouped(walls)));

    for (std::size_t sample = 0; sample < std::min(records.size(), mostSamples) && budget_.allows(); ++sample) {
        const std::size_t request = sampler_() % records.size();
        const kernel::RequestRecord given = records[request];
        const kernel::RequestRecord right =
            recount(table_.enumeration, launch.requests[request], int(launch.lowestBrick));
        if (given.hits != right.hits || given.candidates != right.candidates)
            throw miscount(fmt::format("for one partial wall it found {} that fit and {}, where there are {} and {}",
                                       counted(given.candidates, "row"), counted(given.hits, "wall"),
                                       grouped(right.candidates), grouped(right.hits)));
        budget_.spend(std::exchange(watch, {}).seconds());
    }
}

void JobRunner::resizeLaunches(const JobResult& result, double seconds) {
    constexpr double launchSeconds = 0.04;
    constexpr double fastestGrowth = 16;
    double factor = launchSeconds / std::max(seconds, 1e-6);
    if (launch_->everyWallIsWanted) factor = std::min(factor, 0.5 * double(hitCapacity_) / double(result.walls + 1));
    // The short launch that ends a job says little about how long a launch may be.
    const double largest = std::max(double(launchSize_), double(result.requests) * fastestGrowth);
    launchSize_ = std::size_t(std::clamp(double(result.requests) * factor, 1.0, largest));
}

}  // namespace bricklayer
