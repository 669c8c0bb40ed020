#include <QCheckBox>
#include <QClipboard>
#include <QTreeWidget>

#include "tests/support/runs.h"
#include "tests/ui/window_driver.h"
#include "ui/panels/device_card.h"

namespace bricklayer::test {

class MachineTest : public WindowDriver {
    Q_OBJECT

    double rateOf(const char* meter) { return find<MeterButton>(meter).reading().rate; }
    const LinePlot::Contents& plot() { return find<LinePlot>("ratePlot").contents(); }

    QStringList slowest() {
        QStringList names;
        for (const auto* const box : window->findChildren<StationBox*>())
            if (box->accessibleDescription() == "slowest") names << box->objectName();
        return names;
    }

    void startAndAwaitFlow() {
        click("startButton");
        QTRY_VERIFY_WITH_TIMEOUT(text("runState") == "Running" && rateOf("New walls") > 0, patience);
    }

private slots:
    void readingsAreRatesAndTheBusiestStageIsSlowest() {
        Telemetry telemetry;
        Meter& idle = telemetry.addMeter(meters::producer, 1);
        Meter& working = telemetry.addMeter(meters::producer, 2);
        telemetry.addMeter(meters::jobQueue, 1);
        Readings readings;
        working.done = 100;
        telemetry.threadSeconds = 3;
        telemetry.deviceSeconds = 1;
        const auto first = readings.take(telemetry, 2);
        QCOMPARE(first[0].meters[0].rate, 50);
        QCOMPARE(first[0].meters[1].name, idle.name);
        QVERIFY(first[0].busy == 0.75 && first[0].isSlowest && !first[1].isSlowest);
        working.done = 110;
        telemetry.deviceSeconds = 2;
        const auto second = readings.take(telemetry, 3);
        QCOMPARE(second[0].meters[0].rate, 10);
        QVERIFY(second[1].isSlowest);
    }

    void anEnumerationShowsEachQueueAndComesToRest() {
        choose(9, "Enumerate", "Best OpenCL device");
        startAndAwaitFlow();
        const QList<MeterButton*> queues = find<StationBox>("Request queues").meters();
        QCOMPARE(queues.size(), 5);
        QVERIFY(!queues.front()->reading().isIdle());
        QVERIFY(std::ranges::is_sorted(queues, {}, [](const MeterButton* queue) { return queue->reading().isIdle(); }));
        QCOMPARE(find<StationBox>("Device").meters().size(), 3);
        QCOMPARE(slowest().size(), 1);
        for (const auto* const meter : window->findChildren<MeterButton*>()) QVERIFY(!meter->toolTip().isEmpty());
        click("Command queue 1");
        QCOMPARE(plot().up.title, "Command queue 1: requests a second");
        QVERIFY(plot().isLive);

        click("pauseButton");
        QCOMPARE(text("runState"), "Paused");
        click("stopButton");
        QCOMPARE(text("runState"), "Ended");
        QVERIFY(slowest().isEmpty() && !plot().isLive);
    }

    void aSearchShowsItsStrandsAndThePlotMarksAChange() {
        choose(20, "Find", "Best OpenCL device");
        type(find<QComboBox>("workgroup"), "7");
        startAndAwaitFlow();
        const auto& groups = find<StrandGrid>().groups();
        QTRY_VERIFY_WITH_TIMEOUT(!groups.empty(), patience);
        QCOMPARE(groups.front().strands.size(), 7U);
        QVERIFY(rateOf("Strand queue") > 0 && rateOf("Command queue 2") > 0);
        QVERIFY(text("Attempts").startsWith("Attempts: ") && !find<QLabel>("Repeats").toolTip().isEmpty());

        find<QComboBox>("device").setCurrentText("Native threads");
        QTRY_COMPARE_WITH_TIMEOUT(plot().curves.size(), 2, patience);
        QTRY_VERIFY_WITH_TIMEOUT(!plot().curves.back().isEmpty() && rateOf("CPU worker 1") > 0, patience);
        QCOMPARE(plot().marks.size(), 1);
        QCOMPARE(plot().marks[0].text, "Native threads");
        QVERIFY(plot().curves[0].back().x() <= plot().marks[0].x && plot().marks[0].x <= plot().curves[1].front().x());
        QCOMPARE(find<QTreeWidget>("history").topLevelItem(0)->text(3), "7");
    }

    void aDevicesCardSaysWhatItIsAndDoes() {
        choose(20, "Find", "Best OpenCL device");
        startAndAwaitFlow();
        press("Ctrl+4");
        QTRY_VERIFY_WITH_TIMEOUT(window->findChild<DeviceCard*>() != nullptr, patience);
        const Device& device = *window->runs().run()->pipeline().device;
        const DeviceCard& card = *window->findChildren<DeviceCard*>().at(device.number);
        QCOMPARE(card.findChild<QLabel*>("Units")->text().toInt(), device.computeUnits);
        QTRY_VERIFY(card.findChild<QLabel*>("use")->text().contains(QRegularExpression(R"(n = 20: \d+% busy)")));
        click("stopButton");
        QCOMPARE(card.findChild<QLabel*>("use")->text(), "Idle");
    }

    void countsAreKeptByOrderAndKind() {
        const auto count = [this](int order, const char* kind, bool estimates = false) {
            choose(order, "Count");
            find<QComboBox>("kind").setCurrentText(kind);
            find<QCheckBox>("estimate").setChecked(estimates);
            type(find<QLineEdit>("timeLimit"), estimates ? "0.05" : "60");
            click("startButton");
            QTRY_VERIFY_WITH_TIMEOUT(isIdle(), patience);
        };
        count(7, "Wall", true);
        count(6, "Wall");
        QCOMPARE(banner(), "");
        QVERIFY(find<QTreeWidget>("counts").isVisible());
        count(7, "Wall");
        count(6, "Wall", true);
        count(4, "Symmetric wall");
        openWindow();
        click("countsCopyButton");
        QCOMPARE(QApplication::clipboard()->text().remove(QRegularExpression("\t[^\t\n]*(?=\n)")),
                 "n\tHeight\tKind\tHow many\tStandard error\n4\t3\tSymmetric walls\t0\texact\n"
                 "6\t4\tWalls\t2,184\texact\n7\t4\tWalls\t24,473,084\texact\n");
    }

    void tuningSaysWhatItMeasured() {
        choose(20, "Find", "Best OpenCL device");
        type(find<QLineEdit>("seed"), "5");
        click("tuneButton");
        QTRY_VERIFY_WITH_TIMEOUT(isIdle(), 3 * patience);
        QVERIFY(find<QComboBox>("workgroup").currentText().toInt() > 0);
        VERIFY_CONTAINS(text("tuned"), QRegularExpression("Find, n = 20, on .+, seed 5, 0.6 s each"));
        click("historyCopyButton");
        const QStringList lines = QApplication::clipboard()->text().split('\n', Qt::SkipEmptyParts);
        QVERIFY(lines.size() > 4 && lines[0].startsWith("Job\tn\tDevice\tWorkgroup\tSeed\tSeconds\t"));
        VERIFY_CONTAINS(lines.back(), QRegularExpression("^Find\t20\t[^\t]+\t1\t5\t"));

        const ShellResult tuned = shell("bricklayer bench --tune 20 --time-limit 0.05");
        QCOMPARE(tuned.out.section('\n', 0, 0), lines[0]);
        QCOMPARE(tuned.out.count('\n'), lines.size());
        VERIFY_CONTAINS(tuned.err, "the fastest is --workgroup-size ");
        expect("bricklayer bench --tune 1", 2, "from 2 to");
        expect("bricklayer bench --tune 20 --device native --time-limit 0.01", 2, "no workgroup size to tune");
    }
};

const bool hasMachineTest = addSuite<MachineTest>("machine");

}  // namespace bricklayer::test

#include "machine_test.moc"
