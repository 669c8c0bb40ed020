#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QMenu>
#include <QSlider>
#include <random>

#include "tests/support/runs.h"
#include "tests/ui/window_driver.h"
#include "ui/window_budget.h"

namespace bricklayer::test {

class GalleryTest : public WindowDriver {
    Q_OBJECT

    WallGrid& grid() { return find<WallGrid>("gallery"); }
    QString title() { return text("wallTitle"); }
    std::uint64_t numberOnShow() { return find<WallPane>().entry().number; }

    void clickCell(int row, Qt::KeyboardModifiers modifiers = {}) {
        grid().scrollTo(model().index(row));
        QTest::mouseClick(grid().viewport(), Qt::LeftButton, modifiers, grid().visualRect(model().index(row)).center());
        QTest::qWait(0);
    }

    void openEveryWallOfOrderSix() {
        const WallList walls = runJob({.job = {.kind = JobKind::Enumerate, .order = 6}}).walls;
        writeFile("six.txt", formatWalls(walls, Format::Txt).c_str());
        window->open({"six.txt"});
        QTRY_COMPARE_WITH_TIMEOUT(model().rowCount(), 2184, patience);
        press("F8");
        QTest::qWait(10);
    }

private slots:
    void theOldestGoButNeverAStarOrTheWallOnShow() {
        std::mt19937 random(5);
        const auto wall = std::make_shared<Wall>(wallOf({{1, 2}, {2, 1}}));
        for (const KeepBudget budget : {KeepBudget{200, everyWall}, KeepBudget{everyWall, 1600}}) {
            WallsModel walls(budget);
            const QAbstractItemModelTester tester(&walls);
            std::set<std::uint64_t> stars;
            for (std::uint64_t number = 1; number <= 1500; ++number) {
                walls.append({{wall, number}});
                const std::uint64_t id = walls.idAt(int(random() % walls.rowCount()));
                if (number == 3) walls.setOnShow(2);
                if (random() % 20 == 0) walls.setStarred({*stars.insert(id).first}, true);
                QVERIFY(walls.held() <= 200);
                QCOMPARE(walls.at(walls.rowCount() - 1).number, number);
            }
            QVERIFY(walls.held() >= 198 && walls.find(2) != nullptr);
            walls.startAfresh();
            QCOMPARE(walls.held(), stars.size());
            for (const std::uint64_t id : stars) QVERIFY(walls.find(id)->isStarred);
        }
    }

    void itFlowsPastItsBudgetWithTheWallsTrueNumbers() {
        choose(12, "Find");
        type(find<QLineEdit>("seed"), "9");
        press("Ctrl+B");
        const QString starred = shown();
        click("startButton");
        press("F8");
        const auto newest = [this] { return model().at(model().rowCount() - 1); };
        QTRY_VERIFY_WITH_TIMEOUT(newest().number > windowBudget.walls, patience);
        const GalleryEntry sample = newest();
        QTRY_VERIFY_WITH_TIMEOUT(newest().number > sample.number, patience);
        click("stopButton");
        QVERIFY(grid().viewport()->rect().intersects(grid().visualRect(model().index(model().rowCount() - 1))));
        QVERIFY(model().held() <= windowBudget.walls);
        QCOMPARE(slashed({model().at(0).wall}), starred);
        QCOMPARE(model().at(0).title(), "Wall 1 (earlier)");
        const ShellResult last = shell(QString("bricklayer find 12 --seed 9 --walls %1 | tail -7").arg(sample.number));
        QCOMPARE(outcomeOf(last.out.toStdString()), slashed({sample.wall}));
    }

    void thePaceIsTheUsersAndPreviousRetracesIt() {
        QCOMPARE(text("paceInWords"), "A wall every 1.5 s");
        QTest::keyClick(&find<QSlider>("pace"), Qt::Key_Home);
        choose(20, "Find");
        click("startButton");
        QTRY_VERIFY_WITH_TIMEOUT(model().rowCount() > 5000, patience);
        QCOMPARE(title(), "Wall 1");
        click("nextButton");
        const QString second = title();
        QVERIFY(numberOnShow() > 5000);
        const std::uint64_t number = numberOnShow();
        click("nextButton");
        QTRY_VERIFY_WITH_TIMEOUT(numberOnShow() > number, patience);
        press("Alt+Left");
        QCOMPARE(title(), second);
        press("Alt+Left");
        QCOMPARE(title(), "Wall 1");
        press("Alt+Right");
        QCOMPARE(title(), second);

        QTest::keyClick(&find<QSlider>("pace"), Qt::Key_End);
        QTest::qWait(100);
        QCOMPARE(title(), second);
        click("liveButton");
        std::set<QString> seen;
        QVERIFY(QTest::qWaitFor([&] { return seen.insert(shown()), seen.size() > 10; }, patience));
        QCOMPARE(slashed({model().at(window->slideshow().selection().currentIndex().row()).wall}), shown());
    }

    void filtersAndGoesToANumber() {
        openEveryWallOfOrderSix();
        for (const auto& [button, kind] :
             {std::pair("onlySymmetric", Variant{.symmetric = true}), {"onlyBalanced", {.balanced = true}}}) {
            click(button);
            const RunResult count = runJob({.job = {.kind = JobKind::Count, .order = 6, .variant = kind}});
            QCOMPARE(std::to_string(model().rowCount()), count.answer.value_or(Tally::Answer()).number);
            clickCell(0);
            QVERIFY(title().contains(QString(button).mid(4), Qt::CaseInsensitive));
            click(button);
        }
        const WallList all = model().walls();
        QTest::keyClicks(&find<QLineEdit>("firstBricks"), "3, 1 4");
        QCOMPARE(model().rowCount(), std::ranges::count_if(all, [](const WallPointer& wall) {
                     return (" / " + slashed({wall})).contains("/ 3 1 4");
                 }));
        QVERIFY(model().rowCount() > 0);
        type(find<QLineEdit>("firstBricks"), "\b");

        type(find<QLineEdit>("goTo"), "1,234\r");
        QCOMPARE(shown(), slashed({all[1233]}));
        QVERIFY(grid().viewport()->rect().contains(grid().visualRect(model().index(1233))));
        type(find<QLineEdit>("goTo"), "9999\r");
        VERIFY_CONTAINS(text("galleryNote"), "the nearest is 2,184");
        QTest::keyClick(&grid(), Qt::Key_Left);
        QTest::keyClick(&grid(), Qt::Key_Return);
        QTRY_COMPARE(numberOnShow(), 2183U);
        QVERIFY(view().isVisible());
    }

    void aSelectionIsStarredCopiedPastedAndSaved() {
        openEveryWallOfOrderSix();
        clickCell(3);
        clickCell(9, Qt::ShiftModifier);
        clickCell(20, Qt::ControlModifier);
        const WallList selected = window->slideshow().selectedWalls();
        QCOMPARE(selected.size(), 8U);
        QTimer::singleShot(0, [] {
            auto* const menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            QVERIFY(menu);
            QTest::keyClick(menu, Qt::Key_S);
        });
        QContextMenuEvent menu(QContextMenuEvent::Keyboard, {20, 20}, grid().mapToGlobal(QPoint(20, 20)));
        QApplication::sendEvent(&grid(), &menu);
        find<QAction>("copyText").trigger();
        click("onlyStarred");
        QCOMPARE(slashed(model().walls()), slashed(selected));

        find<QAction>("paste").trigger();
        QTRY_COMPARE(model().rowCount(), 2184 + 8);
        QCOMPARE(title(), "Pasted wall");
        QCOMPARE(shown(), slashed({selected.front()}));
        QApplication::clipboard()->setText("1 2 x");
        find<QAction>("paste").trigger();
        QTRY_VERIFY(banner().startsWith("The clipboard: "));

        answerNext(QMessageBox::Cancel);
        QVERIFY(!window->close());
        answerNext(QMessageBox::Save);
        nameNextFile("stars.json");
        window->close();
        QTRY_VERIFY_WITH_TIMEOUT(!window->isVisible(), patience);
        QCOMPARE(outcomeOf(contentsOf("stars.json").toStdString()), slashed(selected));
    }

    void anEditedWallCanBeStarredToo() {
        window->document().moveBrick(0, 0, 5, 1);
        QCOMPARE(title(), "Wall 1, edited");
        click("starButton");
        QCOMPARE(slashed(model().unsavedStars()), shown());
        press("Ctrl+Z");
        QCOMPARE(title(), "Wall 1");
        QVERIFY(!find<QAction>("star").isChecked());
    }
};

const bool hasGalleryTest = addSuite<GalleryTest>("gallery");

}  // namespace bricklayer::test

#include "gallery_test.moc"
