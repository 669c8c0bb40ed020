#include "core/self_test/self_test.h"

#include <functional>
#include <future>

#include "core/enumerate/job_runner.h"
#include "core/enumerate/producer.h"
#include "core/enumerate/request_queues.h"
#include "core/find/device_search.h"
#include "core/find/native_search.h"
#include "core/words.h"

namespace bricklayer {
namespace {

struct KnownCount {
    const char* command;
    Problem problem;
    Shard shard;
    int deviceRows;
    std::uint64_t walls;
};

// One for each way of finishing a wall. The last goes through millions of rows, which some drivers cut short.
const std::array<KnownCount, 4> knownCounts{{
    {"enumerate 6", {6, 4}, {}, mostDeviceRows, 2184},
    {"enumerate 5", {5, 3}, {}, mostDeviceRows, 1040},
    {"enumerate 6 --device-rows 1", {6, 4}, {}, 1, 2184},
    {"enumerate 10 --height 2 --shard 0/1000000", {10, 2}, {0, 1'000'000}, mostDeviceRows, 903'124},
}};

std::uint64_t wallsOfJobs(JobRunner& runner, std::vector<Job> jobs) {
    std::uint64_t walls = 0;
    for (Job& job : jobs) {
        for (runner.assign(std::make_shared<Job>(std::move(job))); runner.hasJob(); std::this_thread::yield())
            if (const auto result = runner.poll(false)) walls += result->walls;
    }
    return walls;
}

void testEnumeration(const Device& device, const KnownCount& known) {
    const Enumeration enumeration(known.problem, known.shard, known.deviceRows);
    const DeviceTable table(enumeration, device, {});
    FirstRowSupply firstRows;
    const auto countShare = [&](JobRunner& runner) {
        RequestQueues queues(enumeration, table.jobCapacity);
        std::uint64_t walls = 0;
        for (Producer producer(enumeration, firstRows); !producer.isFinished();)
            walls += wallsOfJobs(runner, queues.add(producer.produce(1).requests));
        return walls + wallsOfJobs(runner, queues.flush());
    };

    std::array<std::unique_ptr<JobRunner>, 4> runners;
    for (auto& runner : runners) runner = JobRunner::create(table);
    std::array<std::future<std::uint64_t>, runners.size()> shares;
    for (std::size_t index = 0; index < runners.size(); ++index)
        shares[index] = std::async(std::launch::async, countShare, std::ref(*runners[index]));
    std::uint64_t walls = 0;
    for (auto& share : shares) walls += share.get();
    if (walls != known.walls)
        throw computesWrongly(device,
                              fmt::format("it counts {}, where {} is right", grouped(walls), grouped(known.walls)));
}

void testSearch(const Device& device, int order) {
    constexpr std::uint64_t attempts = 32;
    constexpr double patienceSeconds = 30;
    const SearchTask task{{order, greatestHeight(order)}, 1};
    const std::unique_ptr<Search> search = startDeviceSearch(task, device, {}, attempts).search;
    AttemptSupply supply;
    std::vector<std::optional<std::uint64_t>> fingerprints(attempts);
    const Stopwatch watch;
    for (SliceReport report; !report.idle; report = search->slice(supply, {attempts})) {
        if (watch.seconds() > patienceSeconds) throw computesWrongly(device, "its attempts do not end");
        if (report.batch)
            for (const Find& find : report.batch->finds) fingerprints.at(find.attempt) = find.fingerprint;
    }
    for (std::uint64_t attempt = 0; attempt < attempts; ++attempt)
        if (fingerprints[attempt] != fingerprintOfAttempt(task, attempt))
            throw computesWrongly(device, fmt::format("attempt {} ends otherwise than it does natively", attempt));
}

Fact testDevice(const Device& device, bool& allPassed) {
    Fact finding{deviceLabel(device), "passed"};
    const auto run = [&](std::string command, const std::function<void()>& test) {
        // A driver that cuts loops short can crash in the searches, and would take the report with it.
        if (finding.value != "passed") return;
        try {
            test();
            finding.children.push_back({std::move(command), "passed"});
        } catch (...) {
            finding.children.push_back({std::move(command), fmt::format("FAILED, {}", currentFailure().what())});
            finding.value = "FAILED";
            allPassed = false;
        }
    };
    for (const KnownCount& known : knownCounts) run(known.command, [&] { testEnumeration(device, known); });
    // The larger order is swept first.
    for (const int order : {20, 100}) run(fmt::format("find {}", order), [&] { testSearch(device, order); });
    return finding;
}

}  // namespace

SelfTestReport runSelfTest() {
    SelfTestReport report;
    for (const Platform& platform : platforms())
        for (const Device& device : platform.devices)
            if (device.isAvailable()) report.findings.push_back(testDevice(device, report.passed));
    if (report.findings.empty()) return {false, {{"Devices", "FAILED, " + noDeviceAdvice(platforms())}}};
    return report;
}

}  // namespace bricklayer
