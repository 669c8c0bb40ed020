#include "tests/support/suite.h"

#include <QApplication>
#include <QTemporaryDir>

namespace bricklayer::test {

std::map<QString, std::function<std::unique_ptr<QObject>()>>& suites() {
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void writeFile(const QString& path, const QByteArray& contents) {
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    QCOMPARE(file.write(contents), contents.size());
}

}  // namespace bricklayer::test

int main(int argc, char** argv) {
    // Tests leave the user's settings alone, and each starts in an empty folder.
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("POCL_SIGFPE_HANDLER", "0");
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Bricklayer");
    QDir::setCurrent(home.path());

    const auto suite = bricklayer::test::suites().find(QApplication::arguments().value(1));
    if (suite == bricklayer::test::suites().end()) {
        for (const auto& known : bricklayer::test::suites()) qInfo("bricklayer_tests %s", qPrintable(known.first));
        return 2;
    }
    return QTest::qExec(suite->second().get(), QApplication::arguments().mid(1));
}
