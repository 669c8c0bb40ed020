#include <QSlider>

#include "tests/ui/window_driver.h"
#include "ui/plot/line_plot.h"

namespace bricklayer::test {

class WatchTest : public WindowDriver {
    Q_OBJECT

    const Moment& moment() { return window->player().frame().moment; }
    QString drawn() { return slashed({view().scene()->wall()}); }

private slots:
    void aReplayEndsInTheWallThatItExplains_data() {
        QTest::addColumn<int>("order");
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("opening");
        QTest::newRow("eviction") << 20 << "Wall"
                                  << "homeless";
        QTest::newRow("sweep") << 400 << "Corral"
                               << "sweep";
        QTest::newRow("balanced") << 16 << "Balanced wall"
                                  << "within a block";
    }

    void aReplayEndsInTheWallThatItExplains() {
        QFETCH(int, order);
        QFETCH(QString, kind);
        QFETCH(QString, opening);
        choose(order, "Find");
        find<QComboBox>("kind").setCurrentText(kind);
        type(find<QLineEdit>("walls"), "2");
        click("startButton");
        QTRY_VERIFY_WITH_TIMEOUT(isIdle(), patience);
        click("nextButton");
        const QString found = shown();
        click("replayButton");
        press("F6");
        QTRY_VERIFY_WITH_TIMEOUT(text("caption").contains(opening), patience);
        QVERIFY(drawn() != found);
        QVERIFY(!view().grab().isNull());
        click("skipButton");
        QTRY_VERIFY_WITH_TIMEOUT(text("caption").startsWith("Done after"), patience);
        QCOMPARE(drawn(), found);
        QCOMPARE(find<LinePlot>("clashPlot").contents().curves.front().back(), QPointF(double(moment().moves), 0));
    }

    void pauseHoldsItAndAStepWorksAtAnyTime() {
        press("Ctrl+M");
        choose(14, "Find");
        press("F10");
        QTRY_VERIFY(text("caption").contains("homeless"));
        const JointPlace walker = moment().walker.value_or(JointPlace());
        const QPointF centre = view().viewportState().layout().pointOf({double(walker.position), walker.row + 0.5});
        QCOMPARE(colourAt(centre + QPointF(13.5, 0)), Palette::clash);
        press("F10");
        QTRY_COMPARE(moment().moves, 1U);
        VERIFY_CONTAINS(text("caption"), QString("Row %1 ").arg(walker.row + 1));

        find<QSlider>("watchSpeed").setValue(10);
        press("F6");
        QTRY_VERIFY(moment().moves > 2);
        press("F10");
        QTest::qWait(100);
        const std::uint64_t moves = moment().moves;
        QTest::qWait(100);
        QCOMPARE(moment().moves, moves);
        QVERIFY(find<QAction>("pause").isChecked());
    }

    void watchingIsNotAnEdit() {
        openWall("1 2 4 3\n2 1 3 4\n4 1 3 2\n");
        const QString clashing = shown();
        click("watchButton");
        QTRY_VERIFY(text("caption").contains("homeless"));
        QTest::keyClick(&find<QSlider>("watchSpeed"), Qt::Key_End);
        QTRY_VERIFY_WITH_TIMEOUT(text("caption").startsWith("Done after"), patience);
        QCOMPARE(flawOf(view().scene()->view()), "");
        press("Ctrl+B");
        QCOMPARE(slashed(model().unsavedStars()), drawn());
        click("closeWatchButton");
        QCOMPARE(drawn(), clashing);
        QVERIFY(!window->isWindowModified());
        QCOMPARE(window->document().undoStack().count(), 0);
        QVERIFY(!find<QAction>("replay").isEnabled());
    }
};

const bool hasWatchTest = addSuite<WatchTest>("watch");

}  // namespace bricklayer::test

#include "watch_test.moc"
