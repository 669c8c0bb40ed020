#pragma once

#include <QStringList>
#include <functional>

#include "core/formats/format.h"
#include "ui/render/picture.h"

namespace bricklayer {

constexpr std::size_t mostPictures = 1000;

struct ExportRequest {
    QString path;
    Format format = Format::Png;
    PictureOptions picture;
};

// Is told how many walls are done. Returning false cancels, and leaves the file in progress as it was.
using ExportProgress = std::function<bool(std::size_t)>;

// Throws if the format cannot take so many walls.
void requireExportable(const ExportRequest& request, std::size_t walls);

// Several PNG, SVG or TeX pictures go to numbered files; a PDF has a page for each.
QStringList exportPaths(const ExportRequest& request, std::size_t walls);

// Returns the files written.
QStringList exportWalls(const WallList& walls, const ExportRequest& request, const ExportProgress& progress = {});

}  // namespace bricklayer
