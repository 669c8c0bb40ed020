#include "core/count/exact_count.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace bricklayer::test {

class CountTest : public QObject {
    Q_OBJECT

    static QString count(RunSettings settings) {
        settings.job.kind = JobKind::Count;
        const RunResult result = runJob(settings);
        return result.answer ? QString::fromStdString(result.answer->number) : result.failure;
    }

private slots:
    void knownAnswers_data() {
        QTest::addColumn<int>("order");
        QTest::addColumn<QStringList>("answers");  // All, symmetric, up to mirroring, balanced.
        QTest::newRow("2") << 2 << QStringList{"1", "1", "1", "1"};
        QTest::newRow("3") << 3 << QStringList{"5", "1", "3", "0"};
        QTest::newRow("4") << 4 << QStringList{"8", "0", "4", "2"};
        QTest::newRow("5") << 5 << QStringList{"1040", "0", "520", "0"};
        QTest::newRow("6") << 6 << QStringList{"2184", "56", "1120", "33"};
        QTest::newRow("7") << 7 << QStringList{"24473084", "1522", "12237303", "0"};
        QTest::newRow("8") << 8 << QStringList{"228432700", "0", "114216350", "3368"};
    }

    void knownAnswers() {
        const QFETCH(int, order);
        const QFETCH(QStringList, answers);
        QCOMPARE(QStringList({count({.job = {.order = order}}),
                              count({.job = {.order = order, .variant = {.symmetric = true}}}),
                              count({.job = {.order = order, .upToMirror = true}}),
                              count({.job = {.order = order, .variant = {.balanced = true}}})}),
                 answers);
    }

    void lowerWalls() {
        QCOMPARE(count({.job = {.order = 4, .height = 2}}), "68");
        QCOMPARE(count({.job = {.order = 6, .height = 3}, .machine = {.threads = 5}}), "193088");
    }

    void agreesWithBruteForceOnEveryVariant() {
        for (int order = 2; order <= 6; ++order) {
            for (int height = 1; height <= greatestHeight(order); ++height) {
                const WallSet walls = bruteForce(order, height);
                for (const Variant variant : {Variant{}, Variant{.symmetric = true}, Variant{.balanced = true},
                                              Variant{.symmetric = true, .balanced = true}}) {
                    const auto expected = std::ranges::count_if(walls, [&](const auto& rows) {
                        return flawOf(wallOf({rows.begin(), rows.end()}).view(), variant).isEmpty();
                    });
                    QCOMPARE(count({.job = {.order = order, .height = height, .variant = variant}}),
                             QString::number(expected));
                }
            }
        }
    }

    void shardsAddUpWhereverTheCutIs() {
        for (const auto& [order, height] : {std::pair(3, 2), {6, 4}, {6, 2}, {7, 4}, {7, 1}, {8, 4}}) {
            for (const Variant variant : {Variant{}, Variant{.symmetric = true}, Variant{.balanced = true}}) {
                JobSpec job{.order = order, .height = height, .variant = variant};
                const QString whole = count({.job = job});
                for (const int cut : {order / 2, order + 1, order + 2, 2 * order}) {
                    if (cut > positionsSwept(job.problem())) continue;
                    job.cut = cut;
                    qulonglong sum = 0;
                    for (job.shard = {0, 3}; job.shard.index < 3; ++job.shard.index)
                        sum += count({.job = job}).toULongLong();
                    QCOMPARE(QString::number(sum), whole);
                }
            }
        }
    }

    // So little memory takes one mark or two.
    void whatDoesNotFitIsSplit() {
        for (const auto& [problem, kibibytes] : {std::pair(tallest(8), 9000),
                                                 {tallest(8), 4000},
                                                 {tallest(7), 1200},
                                                 {tallest(10, {.symmetric = true}), 30'000}}) {
            const std::unique_ptr<Tally> tally = startExactCount({problem}, {}, kibibytes * 1024);
            std::uint64_t states = 0;
            for (Tally::Slice slice; slice.state != Tally::Slice::State::Finished; states += slice.work)
                slice = tally->slice(0);
            const std::unique_ptr<Tally> whole = startExactCount({problem}, {});
            for (Tally::Slice slice; slice.state != Tally::Slice::State::Finished; states -= slice.work)
                slice = whole->slice(0);
            QVERIFY(std::int64_t(states) > 0);
            QCOMPARE(tally->answer().value_or(Tally::Answer{"split"}).number,
                     whole->answer().value_or(Tally::Answer{"whole"}).number);
            QCOMPARE(tally->progress().value_or(0), 1.0);
        }
        const std::unique_ptr<Tally> hopeless = startExactCount({tallest(8)}, {}, 1000);
        VERIFY_CONTAINS(failureOf([&] {
                            while (hopeless->slice(0).state != Tally::Slice::State::Finished) {
                            }
                        }),
                        "the smallest part");
    }

    void wideCountsDoNotOverflow() {
        QCOMPARE(count({.job = {.order = 18, .height = 1}}), "6402373705728000");
        // Beyond 64 bits, and within the sampler's error.
        const double exact = count({.job = {.order = 14, .height = 2}}).toDouble();
        QVERIFY(exact > 2e19);
        const double estimate =
            count({.job = {.order = 14, .height = 2, .estimate = true, .seed = 1}, .timeLimit = 1}).toDouble();
        QVERIFY(std::abs(estimate / exact - 1) < 0.25);
    }

    void refusesWhatCannotFit() {
        VERIFY_CONTAINS(count({.job = {.order = 13}}), "too little memory");
        VERIFY_CONTAINS(count({.job = {.order = 21}}), "up to n = 20");
    }
};

const bool hasCountTest = addSuite<CountTest>("count");

}  // namespace bricklayer::test

#include "count_test.moc"
