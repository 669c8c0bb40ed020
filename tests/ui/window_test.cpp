#include <sys/stat.h>

#include <QAbstractItemModelTester>
#include <QAccessible>
#include <QClipboard>
#include <QDockWidget>
#include <QListWidget>
#include <QMimeData>
#include <QSignalSpy>
#include <QTabBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QToolTip>
#include <QTreeWidget>

#include "core/compute/program.h"
#include "tests/support/runs.h"
#include "tests/ui/window_driver.h"
#include "ui/window_budget.h"

namespace bricklayer::test {

class WindowTest : public WindowDriver {
    Q_OBJECT

private slots:
    void opensWithAWallDrawn() {
        QCOMPARE(flawOf(view().scene()->view()), "");
        const QRectF brick = view().rectangleOf(view().scene()->brickNumber(2, 3));
        QCOMPARE(view().viewport()->grab().toImage().pixel(int(brick.center().x()), int(brick.top()) + 4),
                 Palette({}, 12).brick(2, view().scene()->brickNumber(2, 3).length));
    }

    void fromStartToTheExportedFile() {
        const QAbstractItemModelTester tester(&model());
        choose(20, "Find", "Best OpenCL device");
        type(find<QComboBox>("workgroup"), "7");
        type(find<QLineEdit>("seed"), "5");
        type(find<QLineEdit>("walls"), "30");
        click("startButton");
        QTRY_VERIFY_WITH_TIMEOUT(isIdle(), patience);
        VERIFY_CONTAINS(text("status"), "with workgroups of 7");
        QCOMPARE(model().rowCount(), 30);
        QCOMPARE(shown(), slashed({model().walls().front()}));
        QCOMPARE(find<QTreeWidget>("history").topLevelItem(0)->text(3), "7");

        exportAs("picture.png");
        VERIFY_CONTAINS(QImage("picture.png").text("Description"), "seed 5");
        exportAs("everything.csv", 1);
        QCOMPARE(slashed(parseWalls(contentsOf("everything.csv").toStdString())), slashed(model().walls()));

        auto& list = find<WallGrid>("wallList");
        list.scrollToTop();
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(model().index(0)).center());
        QTest::keyClick(&list, Qt::Key_Down, Qt::ShiftModifier);
        QTRY_COMPARE(shown(), slashed({model().walls()[1]}));
        exportAs("two.svg", 1);
        QVERIFY(QFile::exists("two-2.svg") && !QFile::exists("two-3.svg"));
    }

    void largeOrdersRunNativelyAndCanBeLeft() {
        choose(20'000, "Find", "Best OpenCL device");
        click("startButton");
        QTRY_VERIFY_WITH_TIMEOUT(text("status").contains("Running natively"), patience);
        QVERIFY(window->close());
    }

    void quickRestartsBuildOnlyTheLatest() {
        const QSignalSpy steps(&window->runs(), &RunController::settingUp);
        const auto programs = [] { return builtPrograms(*selectDevice(openCl, platforms())).size(); };
        const std::size_t before = programs();
        for (int order = 40; order >= 20; --order) {
            choose(order, "Find", "Best OpenCL device");
            click("startButton");
            QCOMPARE(window->runs().findChildren<Run*>().size(), 1);
        }
        QTRY_VERIFY_WITH_TIMEOUT(window->runs().run() != nullptr, patience);
        QCOMPARE(window->runs().run()->settings().job.order, 20);
        QVERIFY(programs() <= before + 2);
        VERIFY_CONTAINS(steps.back()[0].toString(), "building the kernels for n = 20 on");
    }

    void streamsToAFile() {
        choose(5, "Enumerate", "Best OpenCL device");
        nameNextFile("streamed.json");
        press("Ctrl+F5");
        QTRY_VERIFY_WITH_TIMEOUT(banner().contains("Wrote 1,040 walls"), patience);
        QCOMPARE(setOf(parseWalls(contentsOf("streamed.json").toStdString())).size(), 1040U);
    }

    void nothingEndsARunToAFileWithoutAsking() {
        choose(40, "Find", "Fastest for the job");
        type(find<QLineEdit>("walls"), "1000000000");
        nameNextFile("long.txt");
        press("Ctrl+F5");
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo("long.txt.partial").size() > 0, patience);
        writeFile("other.txt", "1 2\n");
        const Run* const run = window->runs().run();
        for (const auto& threat : std::initializer_list<std::function<void()>>{
                 [&] { QTest::keyClick(&find<QLineEdit>("seed"), Qt::Key_Return); },
                 [&] { window->open({"other.txt"}); }, [&] { click("tuneButton"); }, [&] { click("againButton"); },
                 [&] { type(find<QSpinBox>("order"), "41"); }, [&] { QVERIFY(!window->close()); }}) {
            bool wasAsked = false;
            onNext<QMessageBox>([&](QMessageBox& box) {
                wasAsked = box.text().contains("long.txt.partial");
                box.defaultButton()->click();
            });
            threat();
            QTRY_VERIFY_WITH_TIMEOUT(wasAsked, patience);
            QVERIFY(window->runs().run() == run && window->runs().state() == RunController::State::Running);
        }
        QCOMPARE(find<QSpinBox>("order").value(), 40);
        answerNext(QMessageBox::Yes);
        window->open({"other.txt"});
        QTRY_VERIFY_WITH_TIMEOUT(banner().contains("long.txt.partial has its"), patience);
        QCOMPARE(shown(), "1 2");
        QVERIFY(!QFile::exists("long.txt"));
    }

    void resumesARunToAFile() {
        choose(40, "Find");
        type(find<QLineEdit>("walls"), "40000");
        nameNextFile("resumed.csv");
        press("Ctrl+F5");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists("resumed.csv.checkpoint"), patience);
        click("stopButton");
        QTRY_VERIFY_WITH_TIMEOUT(banner().contains("Resume goes on"), patience);
        choose(9, "Count");
        nameNextFile("resumed.csv.checkpoint");
        window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(window.get()));
        press("Ctrl+Shift+F5");
        QTRY_VERIFY_WITH_TIMEOUT(banner().contains("Wrote 40,000 walls"), patience);
        QCOMPARE(find<QSpinBox>("order").value(), 40);
        expect("bricklayer find 40 --walls 40000 --format csv --seed " + find<QLineEdit>("seed").text() +
                   " | cmp - resumed.csv",
               0, "");
    }

    // The save goes to a named pipe, which holds it up until the test reads.
    void closingWaitsForASave() {
        QCOMPARE(mkfifo("slow.txt", 0600), 0);
        onNext<QFileDialog>([](QFileDialog& dialog) { dialog.setOption(QFileDialog::DontConfirmOverwrite); });
        nameNextFile("slow.txt");
        press("Ctrl+S");
        answerNext(QMessageBox::Yes);
        QVERIFY(!window->close());
        QCOMPARE(outcomeOf(contentsOf("slow.txt").toStdString()), shown());
        QTRY_VERIFY_WITH_TIMEOUT(!window->isVisible(), patience);
    }

    void findsVariants() {
        choose(9, "Find");
        find<QComboBox>("kind").setCurrentText("Balanced corral");
        type(find<QLineEdit>("walls"), "1");
        click("startButton");
        QTRY_COMPARE_WITH_TIMEOUT(text("wallTitle"), "Balanced corral 1", patience);
        QCOMPARE(flawOf(view().scene()->view(), {.corral = true, .balanced = true}), "");
    }

    void errorsShowInTheBannerAndLoseNothing() {
        const QString before = shown();
        writeFile("typo.txt", "1 2 4 3\n2 4 3 l\n");
        window->open({"typo.txt"});
        QTRY_VERIFY(banner().contains("line 2"));
        QCOMPARE(shown(), before);
        QCOMPARE(model().rowCount(), 1);
    }

    void aBannerMovesNothing() {
        const auto places = [this] {
            QTest::qWait(20);
            return QList{find<QWidget>("exportButton").mapTo(window.get(), QPoint()), centreOf(0, 0),
                         view().mapTo(window.get(), QPoint())};
        };
        const auto before = places();
        find<Banner>().showError(QString("A long message. ").repeated(200));
        QCOMPARE(places(), before);
        QVERIFY(view().rect().contains(find<Banner>().geometry()));
    }

    void anAmbiguousFileIsAskedAbout() {
        writeFile("spaced.txt", "1 2 4 3\n\n2 4 3 1\n\n4 1 3 2\n");
        onNext<QDialog>([](QDialog& question) { question.accept(); });
        window->open({"spaced.txt"});
        QTRY_COMPARE(shown(), "1 2 4 3 / 2 4 3 1 / 4 1 3 2");
        onNext<QDialog>([](QDialog& question) {
            question.findChild<QAbstractButton*>("grouped")->click();
            question.accept();
        });
        window->open({"spaced.txt"});
        QTRY_COMPARE(model().rowCount(), 3);
    }

    void zoomsPansAndFits() {
        const Viewport& state = view().viewportState();
        auto& minimap = find<QWidget>("minimap");
        QVERIFY(minimap.isHidden());
        QVERIFY(state.layout().size().height() > 0.9 * view().height());
        const QPoint cursor = centreOf(3, 4);
        const double under = state.layout().spotAt(cursor).position;
        QWheelEvent wheel(cursor, view().mapToGlobal(cursor), {}, {0, 600}, Qt::NoButton, Qt::NoModifier,
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(view().viewport(), &wheel);
        QCOMPARE(state.zoom(), 4);
        QVERIFY(std::abs(state.layout().spotAt(cursor).position - under) < 0.1);
        VERIFY_CONTAINS(text("pointed"), QString("Row 4, length %1").arg(view().scene()->brickNumber(3, 4).length));

        QTRY_VERIFY(minimap.isVisible());
        QTest::mouseClick(&minimap, Qt::LeftButton, {}, QPoint(minimap.width() - 5, 20));
        QCOMPARE(state.visiblePart().right(), 78);
        const double scrolled = state.scroll().x();
        QTest::mousePress(view().viewport(), Qt::MiddleButton, {}, QPoint(100, 100));
        QTest::mouseMove(view().viewport(), QPoint(150, 100));
        QTest::mouseRelease(view().viewport(), Qt::MiddleButton, {}, QPoint(150, 100));
        QCOMPARE(state.scroll().x(), scrolled - 50);
        click("fitButton");
        QCOMPARE(state.zoom(), 1);
        QTRY_VERIFY(minimap.isHidden());
        press("Ctrl+D");
        press("Ctrl+=");
        QVERIFY(state.layout().strips() > 1);
    }

    void dragsUndoesAndRepairs() {
        openWall("1 2 4 3\n2 4 3 1\n4 1 3 2\n");
        const QPoint from = centreOf(0, 0);
        const QPoint to = centreOf(0, 2) + QPoint(60, 0);
        QTest::mousePress(view().viewport(), Qt::LeftButton, {}, from);
        for (const double share : {0.4, 0.7, 1.0}) QTest::mouseMove(view().viewport(), from + (to - from) * share);
        QCOMPARE(shown(), "2 4 1 3 / 2 4 3 1 / 4 1 3 2");
        VERIFY_CONTAINS(text("verdict"), "2 clashes");
        QTest::mouseRelease(view().viewport(), Qt::LeftButton, {}, to);
        QVERIFY(window->isWindowModified());

        press("Ctrl+Z");
        QCOMPARE(shown(), "1 2 4 3 / 2 4 3 1 / 4 1 3 2");
        QVERIFY(!window->isWindowModified());
        press("Ctrl+Y");
        click("repairButton");
        QTRY_VERIFY_WITH_TIMEOUT(text("verdict").contains("No joints line up"), patience);
        QCOMPARE(flawOf(view().scene()->view()), "");
        QVERIFY(view().scene()->hasMarks());
        press("Ctrl+Z");
        QCOMPARE(shown(), "2 4 1 3 / 2 4 3 1 / 4 1 3 2");
    }

    void bricksSlideUnlessAnimationIsOff() {
        openWall("1 2 4 3\n");
        const QPointF left = view().rectangleOf(view().scene()->brickNumber(0, 0)).topLeft() + QPointF(20, 10);
        const Palette palette({}, 4);
        window->document().open(std::make_shared<Wall>(wallOf({{4, 3, 2, 1}})));
        QCOMPARE(colourAt(left), palette.brick(0, 1));
        QTRY_VERIFY(!view().isMoving());
        QCOMPARE(colourAt(left), palette.brick(0, 4));
        press("Ctrl+M");
        window->document().open(std::make_shared<Wall>(wallOf({{3, 4, 2, 1}})));
        QCOMPARE(colourAt(left), palette.brick(0, 3));
    }

    void aDraggedBrickFollowsThePointer() {
        openWall("1 2 4 3\n");
        const QRectF brick = view().rectangleOf(view().scene()->brickNumber(0, 0));
        const QPoint step(int(0.8 * brick.width()), 0);
        QTest::mousePress(view().viewport(), Qt::LeftButton, {}, centreOf(0, 0));
        QTest::mouseMove(view().viewport(), centreOf(0, 0) + step);
        QCOMPARE(shown(), "1 2 4 3");
        QCOMPARE(colourAt(QPointF(brick.center().x(), brick.top() + 10) + step), Palette({}, 4).brick(0, 1));
        QTest::mouseRelease(view().viewport(), Qt::LeftButton, {}, centreOf(0, 0) + step);
    }

    void everyEditCanBeUndone() {
        Document& document = window->document();
        const WallPointer first = document.scene()->wall();
        constexpr int edits = 500;
        for (int edit = 0; edit < edits; ++edit)
            document.moveBrick(edit % 7, edit % 12, (edit + 1 + edit % 5) % 12, edit);
        const QString last = shown();
        QCOMPARE(document.undoStack().count(), edits);
        document.undoStack().setIndex(0);
        QCOMPARE(shown(), slashed({first}));
        QCOMPARE(document.scene()->wall()->origin, first->origin);
        document.undoStack().setIndex(edits);
        QCOMPARE(shown(), last);
    }

    void editsAreNeverDiscardedWithoutAsking() {
        openWall("1 2 4 3\n2 1 3 4\n");
        VERIFY_CONTAINS(text("verdict"), "1 clash");
        QTest::keyClick(&view(), Qt::Key_Right);
        QTest::keyClick(&view(), Qt::Key_Right, Qt::ShiftModifier);
        const QString edited = "2 1 4 3 / 2 1 3 4";
        QCOMPARE(shown(), edited);
        for (const char* const button : {"startButton", "newPuzzleButton"}) {
            answerNext(QMessageBox::Cancel);
            click(button);
            QVERIFY(isIdle());
            QCOMPARE(shown(), edited);
        }
        answerNext(QMessageBox::Cancel);
        QVERIFY(!window->close());
        answerNext(QMessageBox::Save);
        nameNextFile("saved.txt");
        QVERIFY(window->close());
        QCOMPARE(slashed(parseWalls(contentsOf("saved.txt").toStdString())), edited);
    }

    void dropsAndCopies() {
        writeFile("dropped.txt", "1 2\n2 1\n");
        QMimeData mime;
        mime.setUrls({QUrl::fromLocalFile(QDir().absoluteFilePath("dropped.txt"))});
        QT_WARNING_PUSH
        QT_WARNING_DISABLE_DEPRECATED  // Qt 6.4 lacks the constructor that 6.12 wants.
        QDragEnterEvent enter(QPoint(400, 300), Qt::CopyAction, &mime, Qt::LeftButton, {});
        QT_WARNING_POP
        QDropEvent drop({400, 300}, Qt::CopyAction, &mime, Qt::LeftButton, {});
        QApplication::sendEvent(window.get(), &enter);
        QApplication::sendEvent(window.get(), &drop);
        QTRY_COMPARE(shown(), "1 2 / 2 1");
        QVERIFY(QSettings().value("files/recent").toStringList().front().endsWith("dropped.txt"));
        view().setFocus();
        press("Ctrl+Shift+C");
        QCOMPARE(QApplication::clipboard()->text(), "1 2\n2 1\n");
        press("Ctrl+C");
        QTRY_VERIFY(!QApplication::clipboard()->image().isNull());
    }

    void shortcutsWorkFromEveryField() {
        press("Ctrl+1");
        for (const char* const name : {"order", "height", "workgroup", "seed", "walls"}) {
            auto& field = find<QWidget>(name);
            window->activateWindow();
            field.setFocus();
            QTRY_VERIFY(field.hasFocus());
            QTest::keyClick(&field, Qt::Key_End);
            QApplication::clipboard()->clear();
            QTest::keyClick(&field, Qt::Key_C, Qt::ControlModifier);
            QTRY_VERIFY(!QApplication::clipboard()->image().isNull());
            QTest::keyClick(&field, Qt::Key_E, Qt::ControlModifier);
            QVERIFY2(qobject_cast<ExportDialog*>(QApplication::activeModalWidget()), name);
            QApplication::activeModalWidget()->close();
        }
        type(find<QLineEdit>("seed"), "123");
        find<QLineEdit>("seed").selectAll();
        QTest::keyClick(&find<QLineEdit>("seed"), Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "123");
    }

    void devicesCanBeTestedSearchedAndCopied() {
        press("Ctrl+4");
        const auto copied = [this] {
            click("copyDevices");
            return QApplication::clipboard()->text();
        };
        click("selfTest");
        QTRY_VERIFY_WITH_TIMEOUT(copied().contains("Self-test: passed"), patience);
        type(find<QLineEdit>("deviceSearch"), "compute units");
        VERIFY_CONTAINS(copied(), "Compute units: ");
        QVERIFY(!copied().contains("Clock"));
    }

    void presentsTheWallAlone() {
        choose(20, "Find");
        press("F11");
        press("F5");
        QTRY_COMPARE_WITH_TIMEOUT(view().scene()->order(), 20, patience);
        QVERIFY(window->isFullScreen());
        for (const auto* const button : window->findChildren<QAbstractButton*>()) QVERIFY(!button->isVisible());
        QVERIFY(view().height() > 0.9 * window->height());
        press("Esc");
        QVERIFY(!window->isFullScreen() && !isIdle());
        QVERIFY(find<QWidget>("startButton").isVisible() && find<QDockWidget>("Walls").isVisible());
        press("Esc");
        QVERIFY(isIdle());
    }

    void helpHasTheManualAndEveryShortcut() {
        press("Ctrl+F1");
        const QString list = find<QDialog>("shortcutsWindow").findChild<QTextBrowser*>()->toPlainText();
        std::set<QKeySequence> keys;
        for (const QAction* const action : window->actions()) {
            for (const QKeySequence& key : action->shortcuts())
                QVERIFY2(keys.insert(key).second, qPrintable(key.toString()));
            VERIFY_CONTAINS(list, action->shortcut().toString(QKeySequence::NativeText));
        }
        QVERIFY(keys.size() > 40);
        find<QAction>("manual").trigger();
        auto& manual = *find<QDialog>("manualWindow").findChild<QTextBrowser*>();
        QVERIFY(manual.toPlainText().startsWith("The window"));
        QVERIFY(!manual.document()
                     ->resource(QTextDocument::ImageResource, QUrl("pictures/window.png"))
                     .value<QImage>()
                     .isNull());
        manual.setSource(QUrl("command-line.md#resuming"));
        QCOMPARE(manual.textCursor().block().text(), "Resuming");
        QCOMPARE(find<QListWidget>().count(), int(QDir(BRICKLAYER_SOURCE_DIR "/docs").entryList({"*.md"}).size()));
    }

    // 960 × 540 is what a screen of 1920 × 1080 has at twice the scale.
    void everyViewFitsASmallScreenAndHasNames() {
        choose(20, "Find");
        press("Ctrl+1");
        click("startButton");
        QTRY_VERIFY_WITH_TIMEOUT(model().rowCount() > 1, patience);
        for (const char* const keys : {"F6", "F8", "Ctrl+H"}) {
            press(keys);
            QTest::qWait(20);
            const QSize least = window->minimumSizeHint();
            QVERIFY2(least.width() <= 960 && least.height() <= 510,
                     qPrintable(QString("%1: %2 × %3").arg(keys).arg(least.width()).arg(least.height())));
        }
        // Qt makes the panels' tabs, and names each after its panel.
        for (QWidget* const widget : window->findChildren<QWidget*>()) {
            if ((widget->focusPolicy() & Qt::TabFocus) == 0 || widget->focusProxy() != nullptr || widget->isHidden() ||
                widget->window() != window.get() || qobject_cast<QTabBar*>(widget->parent()) != nullptr ||
                widget->inherits("QTabBar"))
                continue;
            const QAccessibleInterface* const accessible = QAccessible::queryAccessibleInterface(widget);
            QVERIFY2(!accessible->text(QAccessible::Name).isEmpty(),
                     qPrintable(widget->metaObject()->className() + widget->objectName()));
        }
    }

    void theStripOfOwnersExplainsItself() {
        openWall("1 2 3 4\n2 1 4 3\n");
        const auto tipAt = [&](double position) {
            const QPoint point = view().viewportState().layout().pointOf({position, 2}).toPoint() + QPoint(0, 12);
            QHelpEvent request(QEvent::ToolTip, point, view().viewport()->mapToGlobal(point));
            QApplication::sendEvent(view().viewport(), &request);
            return QToolTip::text();
        };
        QCOMPARE(tipAt(2), "Position 2: row 2 has a joint here");
        QCOMPARE(tipAt(3), "Position 3: joints line up here");
        QCOMPARE(tipAt(4), "Position 4: no row has a joint here");
    }

    void panelsLeaveTheWallItsHeight() {
        const auto& throughput = find<QDockWidget>("Throughput");
        window->resize(960, 510);
        choose(12, "Find");
        click("startButton");
        QTRY_VERIFY_WITH_TIMEOUT(model().rowCount() > 1, patience);
        QVERIFY(throughput.isHidden() && view().height() > 250);
        click("toggleThroughputButton");
        QVERIFY(throughput.isVisible());
        press("Ctrl+H");
        QTRY_VERIFY(throughput.isHidden());
        press("Ctrl+W");
        QVERIFY(throughput.isVisible());
    }

    void remembersAndResets() {
        choose(33, "Count");
        press("Ctrl+L");
        QVERIFY(window->close());
        openWindow();
        QCOMPARE(find<QSpinBox>("order").value(), 33);
        QVERIFY(!view().wallStyle().labels);
    }

    void panelsOpenWhenNeededUnlessTheyWereClosed() {
        for (const QDockWidget* const dock : window->findChildren<QDockWidget*>()) QVERIFY(dock->isHidden());
        choose(12, "Find");
        click("startButton");
        QVERIFY(find<QDockWidget>("Walls").isVisible());
        find<QDockWidget>("Walls").close();
        QVERIFY(window->close());
        openWindow();
        click("startButton");
        QVERIFY(find<QDockWidget>("Walls").isHidden());
        QVERIFY(find<QDockWidget>("Throughput").isVisible());
        find<QAction>("resetLayout").trigger();
        QVERIFY(find<QDockWidget>("Walls").isVisible());
    }
};

const bool hasWindowTest = addSuite<WindowTest>("window");

}  // namespace bricklayer::test

#include "window_test.moc"
