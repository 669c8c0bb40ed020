#include <QClipboard>

#include "tests/ui/window_driver.h"

namespace bricklayer::test {

class ConstructedTest : public WindowDriver {
    Q_OBJECT

    Constructor& constructor() { return window->constructor(); }

    void construct(int order) {
        choose(order, "Construct");
        click("startButton");
        QTRY_COMPARE_WITH_TIMEOUT(view().wall()->order(), order, patience);
    }

    void constructAndVerify(int order) {
        construct(order);
        QTRY_VERIFY_WITH_TIMEOUT(text("verdict").contains("Verified"), patience);
    }

private slots:
    void theLargestWallShowsBeforeItIsVerified() {
        choose(1'000'000, "Find");
        QCOMPARE(find<QPushButton>("mend").text(), "Construct Instead");
        click("mend");
        click("startButton");
        QTRY_COMPARE_WITH_TIMEOUT(view().wall()->height(), 500'001, patience);
        QCOMPARE(text("wallTitle"), "Constructed wall");
        VERIFY_CONTAINS(text("verdict"), "Checking");
        QTRY_VERIFY_WITH_TIMEOUT(constructor().shareVerified() > 0, patience);
        press("Esc");
        VERIFY_CONTAINS(text("verdict"), "Check stopped");
        QVERIFY(!text("verdict").contains("verified", Qt::CaseInsensitive));
        QVERIFY(!find<QAction>("star").isEnabled() && !find<QAction>("fold").isEnabled());

        for (int step = 0; step < 26; ++step) press("Ctrl+=");
        view().centreOn({4e11, 400'000.5});
        QTest::qWait(20);
        QTest::mouseMove(view().viewport(), view().viewport()->rect().center());
        QTRY_VERIFY(text("pointed").startsWith("Row 400,001, length "));
        QTest::keyClick(&view(), Qt::Key_End, Qt::ShiftModifier);
        VERIFY_CONTAINS(text("pointed"), "to 500,000,500,000 · ends");
        QVERIFY(!window->document().isModified());
    }

    void partsHaveColoursAndAKey() {
        constructAndVerify(5000);
        VERIFY_CONTAINS(text("status"), "Built by formula; verified 12,505,000 bricks");
        click("showPartsButton");
        VERIFY_CONTAINS(text("partsKey"), "cycle");
        const auto hueAt = [&](double share) {
            return QColor(colourAt(view().viewportState().layout().pointOf({share * widthOf(5000), 200}))).hue();
        };
        const Palette colours({}, 5000);
        QVERIFY(std::abs(hueAt(0.1) - QColor(colours.part(Part::Zigzag)).hue()) < 3);
        QVERIFY(std::abs(hueAt(0.5) - QColor(colours.part(Part::Cycle)).hue()) < 3);
    }

    void theOverviewAndThePartInViewExport() {
        construct(300'000);
        exportAs("overview.png");
        QCOMPARE(QImage("overview.png").width(), 2400);
        press("Esc");
        view().zoomBy(20'000);
        QTest::qWait(20);
        const QRectF part = view().viewportState().visiblePart();
        const Brick middle = view().wall()->brickAt(int(part.center().y()), Position(part.center().x()));
        exportAs("part.svg", 1);
        VERIFY_CONTAINS(contentsOf("part.svg"), QString(">%1<").arg(middle.length));
        QVERIFY(contentsOf("part.svg").size() < 300'000);
    }

    void itIsSavedAsData() {
        constructAndVerify(2500);
        nameNextFile("constructed.txt");
        press("Ctrl+S");
        QTRY_VERIFY_WITH_TIMEOUT(banner().contains("Wrote"), patience);
        const WallList saved = parseWalls(contentsOf("constructed.txt").toStdString());
        QVERIFY(saved.size() == 1 && saved[0]->bricks == constructor().drawing()->wall().whole().bricks);
    }

    void aSmallOneIsStarredAndCopied() {
        find<QComboBox>("job").setCurrentText("Construct");
        find<QComboBox>("kind").setCurrentText("Corral");
        constructAndVerify(9);
        VERIFY_CONTAINS(text("partsKey"), "By search");
        press("Ctrl+Shift+C");
        QCOMPARE(flawOf(parseWalls(QApplication::clipboard()->text().toStdString()).at(0)->view(), variantOf(true)),
                 "");
        press("Ctrl+B");
        QVERIFY(find<QAction>("star").isChecked());
        QCOMPARE(model().at(model().rowCount() - 1).title(), "Constructed corral");
    }

    void anEditIsAskedAboutEvenInMidRun() {
        choose(14, "Find");
        click("startButton");
        QTRY_COMPARE_WITH_TIMEOUT(view().wall()->order(), 14, patience);
        window->document().moveBrick(0, 0, 1, 1);
        bool wasAsked = false;
        onNext<QMessageBox>([&](QMessageBox& box) {
            wasAsked = true;
            box.button(QMessageBox::Cancel)->click();
        });
        choose(60, "Construct");
        QTRY_VERIFY(wasAsked);
        QVERIFY(!constructor().isWorking() && window->document().isModified());
    }

    void itTakesTheViewFromARunAndGivesItBack() {
        choose(14, "Find");
        click("startButton");
        QTRY_VERIFY_WITH_TIMEOUT(model().rowCount() > 1, patience);
        constructAndVerify(60);
        QVERIFY(isIdle());
        construct(500'000);
        choose(70, "Construct");
        QTRY_COMPARE_WITH_TIMEOUT(view().wall()->order(), 70, patience);
        choose(15, "Find");
        click("startButton");
        QTRY_COMPARE_WITH_TIMEOUT(view().wall()->order(), 15, patience);
        QVERIFY(!constructor().drawing() && find<QAction>("replay").isEnabled());
    }
};

const bool hasConstructedTest = addSuite<ConstructedTest>("constructed");

}  // namespace bricklayer::test

#include "constructed_test.moc"
