#pragma once

#include <QWidget>
#include <vector>

#include "core/files/descriptor.h"
#include "core/formats/format.h"

// Choosing files. Each gives nothing if the user cancels.
namespace bricklayer {

std::vector<Path> askForWallFiles(QWidget& window);
Path askForDataFile(QWidget& window, const QString& title, bool manyWalls, Format usual = Format::Txt);
Path askForRunToResume(QWidget& window);

// The folder of the last file that was opened or written.
QString lastFolder();
void rememberFolderOf(const Path& path);

}  // namespace bricklayer
