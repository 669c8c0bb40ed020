#include <QDirIterator>
#include <QRegularExpression>

#include "tests/support/suite.h"

namespace bricklayer::test {

class LayersTest : public QObject {
    Q_OBJECT

private slots:
    void includesRunOneWay() {
        // For each folder, what its files may not include. The first that matches counts.
        const QList<std::pair<QString, QString>> forbidden{{"kernels/", ".(core|ui|app)/|<Q"},
                                                           {"core/run/", ".(ui|app)/"},
                                                           {"core/", ".(core/run|ui|app)/|<Q"},
                                                           {"ui/render/", ".(ui/(?!render/)|app/)"},
                                                           {"ui/export/", ".(ui/(?!render/|export/)|app/)"},
                                                           {"ui/", ".app/"}};
        const QDir root(BRICKLAYER_SOURCE_DIR);
        int checked = 0;
        for (const char* const top : {"kernels", "core", "ui"}) {
            for (QDirIterator files(root.filePath(top), {"*.h", "*.cpp", "*.cl"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext(); ++checked) {
                const QString name = root.relativeFilePath(files.next());
                const auto rule =
                    std::ranges::find_if(forbidden, [&](const auto& entry) { return name.startsWith(entry.first); });
                const auto match =
                    QRegularExpression("#include (" + rule->second + ").*").match(contentsOf(files.filePath()));
                QVERIFY2(!match.hasMatch(), qPrintable(name + ": " + match.captured()));
            }
        }
        QVERIFY(checked > 100);
    }
};

const bool hasLayersTest = addSuite<LayersTest>("layers");

}  // namespace bricklayer::test

#include "layers_test.moc"
