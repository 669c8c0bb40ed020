#include <QCheckBox>
#include <QPrintDialog>
#include <QPrinter>
#include <QSpinBox>

#include "tests/support/runs.h"
#include "tests/ui/window_driver.h"
#include "ui/panels/result_table.h"

namespace bricklayer::test {

// Puzzles, pins, own lengths and printing, in the window.
class OwnWindowTest : public WindowDriver {
    Q_OBJECT

    BoardWidget& board() { return find<BoardWidget>(); }
    const PartialWall& puzzle() { return window->game().scene()->wall(); }

    QPoint tileOf(int row, int length) {
        for (const Tray::Tile& tile : board().tray().tiles)
            if (tile.row == row && tile.length == length) return tile.box.center().toPoint();
        return {};
    }

    void drag(QPoint from, QPoint to) {
        QTest::mousePress(&board(), Qt::LeftButton, {}, from);
        QTest::mouseMove(&board(), to);
        QVERIFY(!board().grab().isNull());
        QTest::mouseRelease(&board(), Qt::LeftButton, {}, to);
    }

    // Its one answer is 1 2 3 4, 2 3 4 1 and 4 3 1 2.
    void openPuzzle() {
        writeFile("puzzle.txt", "?1 2 ?3 4\n?5 4 ?1\n?\n");
        window->open({"puzzle.txt"});
        QTRY_VERIFY(board().isVisible());
        QTest::qWait(20);  // For the layout.
    }

private slots:
    void aPuzzleIsSolvedByDraggingAndCelebrated() {
        choose(6, "Find");
        press("Ctrl+N");
        QTRY_VERIFY(board().isVisible());
        QCOMPARE(text("wallTitle"), "Medium puzzle");
        const Wall answer = answerTo(puzzle()).value_or(Wall());
        for (int row = 0; row < 4; ++row)
            for (const Pin& brick : bricksOfRow(answer.view(), row))
                if (!puzzle().problem.givens->isPinned(row, brick.start))
                    drag(tileOf(row, brick.length), board().rectangleOf(brick).center().toPoint());
        QCOMPARE(text("hintText"), "Solved, with no hints!");
        QVERIFY(board().isCelebrating());
        QVERIFY(!window->isWindowModified());
        press("Ctrl+Z");
        VERIFY_CONTAINS(text("verdict"), "1 brick to lay");
    }

    void aHintPointsAtTheMistakeAndThenAtAStep() {
        openPuzzle();
        QTest::mouseClick(&board(), Qt::LeftButton, {}, tileOf(2, 3));
        VERIFY_CONTAINS(text("verdict"), "1 clash");
        click("hintButton");
        QTRY_COMPARE(text("hintText"), "The 3 in row 3 is wrong: it lines up with row 1 at position 3.");
        click("hintButton");
        QVERIFY(puzzle().laid.empty());
        press("Ctrl+I");
        QTRY_VERIFY(text("hintText").startsWith("Only row 3 can reach position 8"));
        press("Ctrl+I");
        QCOMPARE(puzzle().laid, std::vector{Pin({2, 8, 2})});
    }

    void theKeysLaySlideAndTakeBack() {
        openPuzzle();
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Down, Qt::Key_Right, Qt::Key_Space})
            QTest::keyClick(&board(), key);
        QTest::keyClick(&board(), Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(puzzle().laid, std::vector{Pin({1, 1, 2})});
        QTest::keyClick(&board(), Qt::Key_Space);
        QVERIFY(puzzle().laid.empty());
    }

    void anUnfinishedPuzzleIsSavedAndGoesOn() {
        openPuzzle();
        QTest::mouseClick(&board(), Qt::LeftButton, {}, tileOf(2, 4));
        answerNext(QMessageBox::Cancel);
        press("Ctrl+N");
        QCOMPARE(puzzle().problem.order, 4);
        nameNextFile("later.json");
        find<QAction>("save").trigger();
        find<QAction>("deal").trigger();
        QTRY_COMPARE(text("wallTitle"), "Free play");
        window->open({"later.json"});
        QTRY_VERIFY(board().isVisible());
        QCOMPARE(puzzle().laid, std::vector{Pin({2, 0, 4})});
        QCOMPARE(puzzle().problem.givens->pins().size(), 3U);
    }

    void startCompletesAnOpenedPartialWall() {
        openPuzzle();
        click("startButton");
        QTRY_COMPARE_WITH_TIMEOUT(shown(), "1 2 3 4 / 2 3 4 1 / 4 3 1 2", patience);
        QTRY_VERIFY(banner().contains("all the walls"));
        QVERIFY(view().isVisible());
    }

    void pinsHoldThroughEditsRepairAndSearch() {
        openWall("6 1 2 3 4 5\n1 2 3 4 5 6\n1 2 3 4 5 6\n1 2 3 4 5 6\n");
        QTest::mouseDClick(view().viewport(), Qt::LeftButton, {}, centreOf(0, 0));
        VERIFY_CONTAINS(text("verdict"), "1 pin");
        window->document().moveBrick(0, 2, 0, 1);
        VERIFY_CONTAINS(banner(), "pinned brick stays");
        press("Ctrl+Shift+K");
        VERIFY_CONTAINS(text("verdict"), "6 pins");
        press("Ctrl+Z");
        click("repairButton");
        QTRY_VERIFY_WITH_TIMEOUT(text("verdict").contains("No joints line up"), patience);
        QVERIFY(shown().startsWith("6 "));

        answerNext(QMessageBox::Discard);
        click("startButton");
        QTRY_VERIFY_WITH_TIMEOUT(isIdle() && model().held() > 1, patience);
        QCOMPARE(QString::number(model().held()) + '\n', shell("bricklayer enumerate 6 | grep -c '^6 '").out);
        choose(8, "Find");
        QVERIFY(!find<QCheckBox>("keepsPins").isChecked());
    }

    void ownLengthsAreFoundCountedAndEdited() {
        type(find<QLineEdit>("bricks"), "2, 3, 5, 7, 11");
        QCOMPARE(find<QSpinBox>("order").value(), 5);
        find<QComboBox>("job").setCurrentText("Enumerate");
        click("startButton");
        QTRY_COMPARE_WITH_TIMEOUT(model().held(), 200U, patience);
        VERIFY_CONTAINS(banner(), "Height 5 is the greatest");
        VERIFY_CONTAINS(text("verdict"), "bricks 2,3,5,7,11, 5 rows, 28 wide");
        window->document().moveBrick(0, 0, 1, 1);
        VERIFY_CONTAINS(text("verdict"), "clash");
        type(find<QLineEdit>("bricks"), "2,0");
        VERIFY_CONTAINS(text("notice"), "length of a brick");
        QVERIFY(!find<QAction>("start").isEnabled());
    }

    void aSeriesFillsTheTableOfCounts() {
        choose(6, "Count");
        const ResultTable& counts = *find<CountsPanel>().findChild<ResultTable*>();
        find<QAction>("countSeries").trigger();
        QTRY_COMPARE_WITH_TIMEOUT(counts.rows().size(), 5, patience);
        QCOMPARE(counts.rows().back()[3], "2,184");
    }

    void aWorksheetIsPrinted() {
        if (!hasProgram("pdftotext")) QSKIP("needs poppler-utils");
        choose(7, "Find");
        press("Ctrl+N");
        press("Ctrl+P");
        auto& dialog = find<ExportDialog>();
        dialog.findChild<QSpinBox*>("puzzles")->setValue(4);
        dialog.findChild<QSpinBox*>("perPage")->setValue(2);
        onNext<QPrintDialog>([](QPrintDialog& printing) {
            printing.printer()->setOutputFileName(QDir().absoluteFilePath("printed.pdf"));
            printing.QDialog::done(QDialog::Accepted);
        });
        dialog.accept();
        QTRY_COMPARE_WITH_TIMEOUT(banner(), "Printed 3 pages.", patience);
        expect("pdftotext printed.pdf - && pdfinfo printed.pdf", 0, "Puzzle 4 (medium)");
        expect("pdfinfo printed.pdf", 0, "(A4)");
    }
};

const bool hasOwnWindowTest = addSuite<OwnWindowTest>("own_window");

}  // namespace bricklayer::test

#include "own_window_test.moc"
