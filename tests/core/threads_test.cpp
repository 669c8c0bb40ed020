#include <thread>

#include "core/count/estimate.h"
#include "core/count/exact_count.h"
#include "core/enumerate/producer.h"
#include "core/find/native_search.h"
#include "core/ordered_work.h"
#include "tests/support/suite.h"

namespace bricklayer::test {

class ThreadsTest : public QObject {
    Q_OBJECT

    static constexpr int threadCount = 4;

    template <class Work>
    static void onThreads(const Work& work) {
        std::vector<std::jthread> threads;
        threads.reserve(threadCount);
        for (int thread = 0; thread < threadCount; ++thread) threads.emplace_back(work, thread);
    }

private slots:
    void searchesShareOutTheAttempts() {
        constexpr std::uint64_t attempts = 20'000;
        AttemptSupply supply;
        std::atomic<std::uint64_t> sumOfAttempts = 0;
        onThreads([&](int /*thread*/) {
            NativeSearch search({tallest(10), 1});
            for (SliceReport report; !report.idle; report = search.slice(supply, {attempts}))
                if (const auto& batch = report.batch)
                    for (auto attempt = batch->range.begin; attempt < batch->range.end; ++attempt)
                        sumOfAttempts += attempt;
        });
        QCOMPARE(sumOfAttempts, attempts * (attempts - 1) / 2);
    }

    void producersShareOutTheFirstRows() {
        const Enumeration enumeration(tallest(6), {}, 2);
        const auto produce = [&](FirstRowSupply& firstRows, std::atomic<std::size_t>& requests) {
            for (Producer producer(enumeration, firstRows); !producer.isFinished();)
                requests += producer.produce(50).requests.size();
        };
        std::array<FirstRowSupply, 2> firstRows;
        std::array<std::atomic<std::size_t>, 2> requests{};
        produce(firstRows[0], requests[0]);
        onThreads([&](int /*thread*/) { produce(firstRows[1], requests[1]); });
        QVERIFY(requests[0] > 0);
        QCOMPARE(requests[1].load(), requests[0].load());
    }

    void orderedWorkKeepsItsOrderAndItsBound() {
        OrderedWork work(threadCount);
        std::vector<std::size_t> contents(work.slotCount());
        std::size_t taken = 0;
        const auto fill = [&](std::size_t piece, std::size_t slot) {
            if (piece == 7000) throw badInput("piece {}", piece);
            contents.at(slot) = piece;
        };
        const auto take = [&](std::size_t piece, std::size_t slot) {
            return contents[slot] == piece && piece == taken++;
        };
        work.run(5000, fill, take);
        QCOMPARE(taken, 5000U);
        taken = 0;
        QCOMPARE(failureOf([&] { work.run(9000, fill, take); }), "2: piece 7000");
        QCOMPARE(taken, 7000U);
    }

    void countersShareOneGraph() {
        const auto tally = startExactCount({tallest(8), true}, {});
        onThreads([&](int thread) {
            while (tally->slice(thread).state != Tally::Slice::State::Finished) std::this_thread::yield();
        });
        QCOMPARE(tally->answer().value_or(Tally::Answer()).number, "114216350");
    }

    void samplersShareOneEstimate() {
        const auto tally = startEstimate({tallest(5)}, 1, threadCount);
        onThreads([&](int thread) {
            for (int sample = 0; sample < 500; ++sample) tally->slice(thread);
        });
        QVERIFY(std::abs(QString::fromStdString(tally->answer().value_or(Tally::Answer()).number).toDouble() - 1040) <
                50);
    }
};

const bool hasThreadsTest = addSuite<ThreadsTest>("threads");

}  // namespace bricklayer::test

#include "threads_test.moc"
