#include "ui/files/file_dialogs.h"

#include <QFileDialog>
#include <QSettings>

#include "core/output/resumable_file.h"
#include "ui/text.h"

namespace bricklayer {

std::vector<Path> askForWallFiles(QWidget& window) {
    QStringList patterns;
    for (const FormatTraits& traits : allFormats())
        for (const std::string_view ending : {traits.name, traits.otherEnding})
            if (traits.read != nullptr && !ending.empty()) patterns << "*." + toQt(ending);
    const QString filters = QFileDialog::tr("Walls (%1 *.partial);;All files (*)").arg(patterns.join(' '));
    std::vector<Path> paths;
    for (const QString& name : QFileDialog::getOpenFileNames(&window, QFileDialog::tr("Open"), lastFolder(), filters))
        paths.push_back(toPath(name));
    return paths;
}

Path askForDataFile(QWidget& window, const QString& title, bool manyWalls, Format usual) {
    QStringList filters;
    for (const FormatTraits& traits : allFormats())
        if (manyWalls ? traits.streams() : traits.write != nullptr)
            filters << toQt(fmt::format("{} (*.{})", traits.title, traits.name));
    QFileDialog dialog(&window, title, lastFolder(), filters.join(";;"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(toQt(traitsOf(usual).name));
    dialog.selectNameFilter(filters.filter(dialog.defaultSuffix()).front());
    QObject::connect(&dialog, &QFileDialog::filterSelected,
                     [&](const QString& filter) { dialog.setDefaultSuffix(filter.section('.', -1).chopped(1)); });
    return dialog.exec() == QDialog::Accepted ? toPath(dialog.selectedFiles().front()) : Path();
}

Path askForRunToResume(QWidget& window) {
    return outputPathOf(
        toPath(QFileDialog::getOpenFileName(&window, QFileDialog::tr("Resume a Run"), lastFolder(),
                                            QFileDialog::tr("Checkpoints (*.checkpoint);;All files (*)"))));
}

QString lastFolder() { return QSettings().value("files/folder", QDir::homePath()).toString(); }

void rememberFolderOf(const Path& path) {
    QSettings().setValue("files/folder", toQt(absolute(path).parent_path().native()));
}

}  // namespace bricklayer
