#include "core/count/estimate.h"

#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace bricklayer::test {

class EstimateTest : public QObject {
    Q_OBJECT

private slots:
    void isWithinItsErrorOfTheExactCount() {
        for (const CountTask& task : std::vector<CountTask>{{tallest(5)},
                                                            {tallest(6), true},
                                                            {{6, 3}},
                                                            {tallest(7)},
                                                            {tallest(8)},
                                                            {tallest(7, {.symmetric = true})},
                                                            {tallest(8, {.balanced = true})}}) {
            const auto tally = startEstimate(task, 1, 1);
            for (int sample = 0; sample < 4000; ++sample) tally->slice(0);
            const Tally::Answer estimate = tally->answer().value_or(Tally::Answer());
            const RunResult exact = runJob({.job = {.kind = JobKind::Count,
                                                    .order = task.problem.order,
                                                    .height = task.problem.height,
                                                    .variant = task.problem.variant,
                                                    .upToMirror = task.upToMirror}});
            const auto number = [](const std::string& text) { return QString::fromStdString(text).toDouble(); };
            const double truth = number(exact.answer.value_or(Tally::Answer()).number);
            QVERIFY(std::abs(number(estimate.number) - truth) < 4 * number(estimate.standardError));
            QVERIFY(number(estimate.standardError) < 0.15 * truth);
        }
    }

    void givesNoAnswerWithoutAWholeWall() {
        const auto tally = startEstimate({{16, 9, {.balanced = true}}}, 1, 1);
        for (int sample = 0; sample < 10; ++sample) tally->slice(0);
        QVERIFY(!tally->answer());
    }
};

const bool hasEstimateTest = addSuite<EstimateTest>("estimate");

}  // namespace bricklayer::test

#include "estimate_test.moc"
