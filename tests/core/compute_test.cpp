#include <future>

#include "core/compute/command_queue.h"
#include "core/compute/device_choice.h"
#include "core/enumerate/job_runner.h"
#include "core/enumerate/producer.h"
#include "core/find/device_search.h"
#include "kernels/sources.h"
#include "tests/support/suite.h"

namespace bricklayer::test {

class ComputeTest : public QObject {
    Q_OBJECT

    static const Device& device() { return *selectDevice({DeviceChoice::Kind::Cpu}, platforms()); }

    static std::vector<Platform> pretendMachine() {
        constexpr auto gpu = Device::Kind::Gpu;
        return {
            {.name = "Broken", .trouble = "it reports no device"},
            {.devices = {{.number = 0, .kind = Device::Kind::Cpu, .computeUnits = 512, .megahertz = 4000}}},
            {.devices = {{.number = 1, .kind = gpu, .computeUnits = 20, .megahertz = 1500},
                         {.number = 2,
                          .name = "Old",
                          .kind = gpu,
                          .shortcoming = "it is old",
                          .computeUnits = 99,
                          .megahertz = 1900}}},
            {.devices = {{.number = 3, .kind = gpu, .sharesHostMemory = true, .computeUnits = 96, .megahertz = 1400}}}};
    }

private slots:
    // This comes first, so that its threads make the first calls to the driver.
    void threadsThatListAtOnceAllSeeTheDevices() {
        std::array<std::future<const Device*>, 4> seen;
        for (auto& device : seen) device = std::async(std::launch::async, [] { return selectDevice({}, platforms()); });
        for (auto& device : seen) QVERIFY(device.get() != nullptr);
    }

    void ranksDevicesAcrossPlatforms() {
        const auto machine = pretendMachine();
        std::vector<int> numbers;
        for (const Device* const ranked : rankDevices({}, machine)) numbers.push_back(ranked->number);
        QCOMPARE(numbers, (std::vector{1, 3, 0}));
        QCOMPARE(selectDevice(DeviceChoice::parse("cpu"), machine)->number, 0);
        QCOMPARE(selectDevice({}, {}), nullptr);
    }

    void neverChoosesAnUnavailableDevice() {
        const auto machine = pretendMachine();
        QCOMPARE(failureOf([&] { selectDevice(DeviceChoice::parse("2"), machine); }),
                 "3: device 2 (Old) is not available: it is old");
        VERIFY_CONTAINS(failureOf([&] { selectDevice(DeviceChoice::parse("4"), machine); }), "2: there is no device 4");
        VERIFY_CONTAINS(deviceSummary(machine[2].devices[1]).c_str(), "not available");
    }

    void aFailedBuildShowsOptionsAndLog() {
        const QString failure =
            failureOf([] { Program::build(device(), "__kernel void k() { misspelt(); }", "-DMARK=1"); });
        VERIFY_CONTAINS(failure, "-DMARK=1");
        VERIFY_CONTAINS(failure, "misspelt");
    }

    void workgroupSizesAreCheckedAgainstTheKernel() {
        const auto program = Program::build(device(), kernel::checkSource, "");
        const std::size_t limit = program->workgroupSize(0, 1);
        QCOMPARE(program->workgroupSize({}, limit + 1), limit);
        VERIFY_CONTAINS(failureOf([&] { program->workgroupSize(limit + 1, 1); }), QString("limit of %1").arg(limit));
        VERIFY_CONTAINS(factsAsText(platformFacts()).c_str(), "Kernel: check");
    }

    void theLargestWorkgroupHasRoomForPrivateArrays() {
        const auto program = Program::build(device(), R"(__kernel void hoard(__global int* out, int pick) {
            int hoarded[1024];
            for (int index = 0; index < 1024; ++index) hoarded[index] = index + get_local_id(0);
            barrier(CLK_LOCAL_MEM_FENCE);
            out[get_local_id(0)] = hoarded[pick];
        })",
                                            "");
        std::vector<cl_int> results(program->workgroupSize(0, 1));
        const cl::Buffer out = program->buffer(results.size() * sizeof(cl_int));
        cl::Kernel hoard = program->kernel("hoard");
        setArguments(hoard, out, cl_int{7});
        CommandQueue queue(*program);
        queue.launch(hoard, results.size(), results.size());
        queue.read(out, std::span(results));
        queue.wait();
        QCOMPARE(results.back(), cl_int(results.size()) + 6);
    }

    void buffersAreCheckedAgainstTheDevice() {
        const auto program = Program::build(device(), kernel::checkSource, "");
        VERIFY_CONTAINS(failureOf([&] { program->buffer(device().largestBuffer + 1); }), "its limit is");
    }

    // Only a GPU keeps strands in local memory, so the processor poses as one.
    void strandsInLocalMemoryFindTheSameWalls() {
        constexpr std::uint64_t attempts = 200;
        const auto fingerprintsOn = [](const Device& where, const QString& option) {
            const DeviceSearch started = startDeviceSearch({tallest(20), 7}, where, {}, attempts);
            std::vector<std::uint64_t> fingerprints;
            if (!QString::fromStdString(factsAsText(started.kernels)).contains(option)) return fingerprints;
            AttemptSupply supply;
            for (std::uint64_t done = 0; done < attempts;) {
                const std::optional<FoundBatch> batch = started.search->slice(supply, {attempts}).batch;
                if (!batch) continue;
                for (const Find& found : batch->finds) fingerprints.push_back(found.fingerprint);
                done = batch->range.end;
            }
            return fingerprints;
        };
        Device gpu = device();
        gpu.kind = Device::Kind::Gpu;
        const std::vector<std::uint64_t> local = fingerprintsOn(gpu, "-DIS_LOCAL");
        QVERIFY(local.size() > attempts / 2);
        QVERIFY(local == fingerprintsOn(device(), "=__global"));
    }

    void anOrderTooLargeForTheDeviceGetsTheLimit() {
        Device small = device();
        small.memory = 64 * mebibyte;
        const QString failure = failureOf([&] { startDeviceSearch({tallest(20'000)}, small, {}, 1); });
        const int limit = failure.section("up to n = ", 1).section('.', 0, 0).remove(',').toInt();
        QVERIFY(limit > 1000);
        QVERIFY(fitsDevice(tallest(limit), small));
        QVERIFY(!fitsDevice(tallest(limit + 1), small));
    }

    void aFullHitBufferDropsNoWall() {
        const Enumeration enumeration({6, 3}, {}, mostDeviceRows);
        const DeviceTable table(enumeration, device(), 7);
        QCOMPARE(table.jobCapacity % 7, 0U);
        const auto runner = JobRunner::create(table, 5);
        FirstRowSupply firstRows;
        std::uint64_t hits = 0;
        for (Producer producer(enumeration, firstRows); !producer.isFinished();) {
            const Requests requests = producer.produce(1).requests;
            if (requests.size() == 0) continue;
            runner->assign(std::make_shared<Job>(
                Job{0, enumeration.queueAfter(enumeration.table.firstBrickOf(requests.rows[0])), requests}));
            while (runner->hasJob())
                if (const auto result = runner->poll(true)) hits += HitSeries(enumeration, {}, *result).size();
        }
        QCOMPARE(hits, 193'088U);
    }
};

const bool hasComputeTest = addSuite<ComputeTest>("compute");

}  // namespace bricklayer::test

#include "compute_test.moc"
