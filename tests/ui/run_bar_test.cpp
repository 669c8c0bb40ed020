#include <QAbstractItemView>

#include "tests/ui/window_driver.h"

namespace bricklayer::test {

class RunBarTest : public WindowDriver {
    Q_OBJECT

    const Run* run() { return window->runs().run(); }

private slots:
    void theFirstScreenHasTheRuleAndFourControls() {
        VERIFY_CONTAINS(text("notice"), "no two joints line up");
        for (const char* const name : {"notice", "order", "device", "workgroup", "startButton"})
            QVERIFY2(find<QWidget>(name).isVisible(), name);
        QVERIFY(!find<QWidget>("seed").isVisible());
        for (const auto* const table : window->findChildren<QAbstractItemView*>()) QVERIFY(!table->isVisible());
        click("toggleSearchButton");
        QVERIFY(find<QWidget>("seed").isVisible());
    }

    void anImpossibleChoiceIsFlaggedAndMended_data() {
        QTest::addColumn<int>("order");
        QTest::addColumn<QString>("job");
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<QString>("remedy");
        QTest::newRow("enumerate") << 12 << "Enumerate"
                                   << ""
                                   << ""
                                   << "up to n = 10"
                                   << "Use n = 10";
        QTest::newRow("natively") << 6 << "Enumerate"
                                  << "device"
                                  << "Native threads"
                                  << "not natively"
                                  << "Use the Best OpenCL Device";
        QTest::newRow("count") << 13 << "Count"
                               << ""
                               << ""
                               << "little memory"
                               << "Estimate Instead";
        QTest::newRow("large") << 20'001 << "Find"
                               << ""
                               << ""
                               << "from 2 to 20,000"
                               << "Construct Instead";
        QTest::newRow("odd") << 13 << "Find"
                             << "kind"
                             << "Balanced wall"
                             << "an even order"
                             << "Use n = 14";
        QTest::newRow("seed") << 11 << "Find"
                              << "seed"
                              << "abc"
                              << "The seed must be"
                              << "Use a Random Seed";
        QTest::newRow("time") << 11 << "Find"
                              << "timeLimit"
                              << "soon"
                              << "number of seconds"
                              << "Clear the Time Limit";
        QTest::newRow("workgroup") << 11 << "Find"
                                   << "workgroup"
                                   << "999999"
                                   << "workgroups of up to"
                                   << "Use Automatic Workgroups";
        QTest::newRow("two") << 1 << "Find"
                             << "seed"
                             << "x"
                             << "from 2 to"
                             << "Use the Defaults";
    }

    void anImpossibleChoiceIsFlaggedAndMended() {
        QFETCH(int, order);
        QFETCH(QString, job);
        QFETCH(QString, field);
        QFETCH(QString, value);
        QFETCH(QString, cause);
        const QPoint wallCorner = view().mapTo(window.get(), QPoint());
        choose(order, job, "Best OpenCL device");
        if (field == "kind" || field == "device")
            find<QComboBox>(field).setCurrentText(value);
        else if (!field.isEmpty())
            type(find<QWidget>(field), value);
        QTRY_VERIFY2_WITH_TIMEOUT(text("notice").contains(cause), qPrintable(text("notice")), patience);
        QTEST(find<QPushButton>("mend").text(), "remedy");
        QVERIFY(!find<QWidget>("startButton").isEnabled());
        QTest::qWait(10);
        QCOMPARE(view().mapTo(window.get(), QPoint()), wallCorner);
        click("mend");
        QVERIFY(find<QWidget>("startButton").isEnabled());
        QVERIFY(find<QWidget>("mend").isHidden());
    }

    void aChangeInMidRunTakesEffect() {
        choose(20, "Find");
        click("startButton");
        QTRY_VERIFY_WITH_TIMEOUT(run() != nullptr, patience);
        find<QComboBox>("device").setCurrentText("Best OpenCL device");
        type(find<QComboBox>("workgroup"), "7");
        QTRY_VERIFY_WITH_TIMEOUT(run() != nullptr && run()->pipeline().workgroupSize == 7, patience);
        type(find<QSpinBox>("order"), "300");
        QTRY_COMPARE_WITH_TIMEOUT(view().scene()->order(), 300, patience);
        type(find<QSpinBox>("order"), "1");
        QTest::qWait(400);
        QCOMPARE(run()->settings().job.order, 300);
        QVERIFY(!isIdle());
    }

    void aRunEndsInTimeAndItsSeedRunsAgain() {
        choose(30, "Find");
        type(find<QLineEdit>("timeLimit"), "0.1");
        const auto firstWallOf = [this](const char* button) {
            click(button);
            return QTest::qWaitFor([this] { return isIdle(); }, patience) ? slashed({model().walls().front()}) : "";
        };
        const QString first = firstWallOf("startButton");
        QCOMPARE(run()->ending(), Ending::TimeUp);
        QCOMPARE(text("runSeed"), QString("Seed %1").arg(run()->settings().job.seed.value_or(0)));
        choose(31, "Count");
        QCOMPARE(firstWallOf("againButton"), first);
        QVERIFY(firstWallOf("startButton") != first);
    }
};

const bool hasRunBarTest = addSuite<RunBarTest>("run_bar");

}  // namespace bricklayer::test

#include "run_bar_test.moc"
