#pragma once

#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

#include "tests/support/suite.h"
#include "ui/files/export_dialog.h"
#include "ui/window/main_window.h"

namespace bricklayer::test {

// What the window's suites share. Each test gets a new window with no saved settings, and uses it as a person would.
class WindowDriver : public QObject {
    Q_OBJECT

protected:
    static constexpr int patience = 60'000;

    template <class Widget>
    Widget& find(const QString& name = {}) {
        auto* const widget = window->findChild<Widget*>(name);
        if (widget == nullptr) qFatal("no widget %s", qPrintable(name));
        return *widget;
    }

    void click(const QString& button) { QTest::mouseClick(&find<QAbstractButton>(button), Qt::LeftButton); }
    void press(const char* keys) { QTest::keySequence(window.get(), QKeySequence(keys)); }
    QString text(const QString& label) { return find<QLabel>(label).text(); }
    QString banner() { return find<Banner>().text(); }
    QString shown() { return slashed({window->document().scene()->wall()}); }
    WallWidget& view() { return find<WallWidget>(); }
    WallsModel& model() { return window->slideshow().model(); }
    bool isIdle() { return window->runs().state() == RunController::State::Idle; }
    QPoint centreOf(int row, int index) {
        return view().rectangleOf(view().scene()->brickNumber(row, index)).center().toPoint();
    }

    static void type(QWidget& field, const QString& text) {
        QTest::keySequence(&field, QKeySequence::SelectAll);
        QTest::keyClicks(&field, text);
    }

    void choose(int order, const QString& job, const QString& device = "Native threads") {
        type(find<QSpinBox>("order"), QString::number(order));
        find<QComboBox>("job").setCurrentText(job);
        find<QComboBox>("device").setCurrentText(device);
    }

    void openWall(const QByteArray& contents) {
        writeFile("opened.txt", contents);
        window->open({"opened.txt"});
        QTRY_COMPARE(shown(), slashed(parseWalls(contents.toStdString())));
        QTest::qWait(20);  // For the layout.
    }

    // Acts on the next modal dialog, from inside its event loop.
    template <class Dialog>
    void onNext(const std::function<void(Dialog&)>& act) {
        auto* const timer = new QTimer(window.get());
        connect(timer, &QTimer::timeout, [timer, act] {
            if (auto* const dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())) {
                timer->stop();
                act(*dialog);
            }
        });
        timer->start(5);
    }

    void answerNext(QMessageBox::StandardButton button) {
        onNext<QMessageBox>([button](QMessageBox& box) { box.button(button)->click(); });
    }

    void nameNextFile(const QString& name) {
        onNext<QFileDialog>([name](QFileDialog& dialog) {
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(QDir().absoluteFilePath(name));
            static_cast<QDialog&>(dialog).accept();
        });
    }

    void exportAs(const QString& name, int scope = 0) {
        click("exportButton");
        auto* const dialog = qobject_cast<ExportDialog*>(QApplication::activeModalWidget());
        QVERIFY(dialog);
        QVERIFY(!dialog->findChild<QLabel*>("preview")->pixmap().isNull());
        dialog->findChild<QComboBox*>("scope")->setCurrentIndex(scope);
        type(*dialog->findChild<QLineEdit*>("path"), QDir().absoluteFilePath(name));
        QTest::mouseClick(dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok), Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(banner().contains(QFileInfo(name).baseName()), patience);
    }

    QRgb colourAt(QPointF point) { return view().viewport()->grab().toImage().pixel(point.toPoint()); }

    void openWindow() {
        window = std::make_unique<MainWindow>();
        window->resize(1280, 720);
        window->show();
        QVERIFY(QTest::qWaitForWindowActive(window.get()));
    }

    std::unique_ptr<MainWindow> window;

private slots:
    void init() {
        QSettings().clear();
        openWindow();
    }

    void cleanup() { window.reset(); }
};

}  // namespace bricklayer::test
