#include "app/export/export_walls.h"

#include <QFileInfo>

#include "app/files/data_file.h"
#include "core/words.h"
#include "ui/render/picture_encoder.h"

namespace bricklayer {
namespace {

QString numberedPath(const QString& path, std::size_t index, std::size_t count) {
    const QString suffix = QFileInfo(path).suffix();
    const qsizetype stem = path.size() - (suffix.isEmpty() ? 0 : suffix.size() + 1);
    const QString number = QString::number(index + 1).rightJustified(QString::number(count).size(), '0');
    return path.left(stem) + '-' + number + path.mid(stem);
}

bool carriesOn(const ExportProgress& progress, std::size_t done) { return !progress || progress(done); }

QStringList exportData(const WallList& walls, const ExportRequest& request, const ExportProgress& progress) {
    DataFile file(request.path, request.format);
    for (std::size_t index = 0; index < walls.size(); ++index) {
        file.writer().write(walls[index]->view(), walls[index]->origin);
        if (!carriesOn(progress, index + 1)) return {};
    }
    file.commit();
    return {request.path};
}

QStringList exportPictures(const WallList& walls, const ExportRequest& request, const ExportProgress& progress) {
    const std::size_t perFile = traitsOf(request.format).holdsManyWalls ? walls.size() : 1;
    const QStringList paths = exportPaths(request, walls.size());
    QStringList written;
    for (std::size_t first = 0; first < walls.size(); first += perFile) {
        const QString& path = paths[written.size()];
        OutputFile file(path);
        PictureEncoder encoder(request.format);
        for (std::size_t index = first; index < first + perFile; ++index) {
            const Scene scene(walls[index]);
            encoder.add(Picture(scene, request.picture));
            if (!carriesOn(progress, index + 1)) return written;
        }
        const QByteArray bytes = encoder.finish();
        file.write({bytes.data(), std::size_t(bytes.size())});
        file.commit();
        written << path;
    }
    return written;
}

}  // namespace

void requireExportable(const ExportRequest& request, std::size_t walls) {
    const FormatTraits& traits = traitsOf(request.format);
    if (walls > 1 && !traits.holdsManyWalls && (!traits.isPicture || request.path == "-"))
        throw badInput("{} holds one wall, and there are more: choose one, or use txt, csv or json for all",
                       traits.name);
    if (traits.isPicture && walls > mostPictures)
        throw badInput("at most {} walls can be exported as pictures at once", grouped(mostPictures));
}

QStringList exportPaths(const ExportRequest& request, std::size_t walls) {
    if (walls == 1 || traitsOf(request.format).holdsManyWalls) return {request.path};
    QStringList paths;
    for (std::size_t index = 0; index < walls; ++index) paths << numberedPath(request.path, index, walls);
    return paths;
}

QStringList exportWalls(const WallList& walls, const ExportRequest& request, const ExportProgress& progress) {
    requireExportable(request, walls.size());
    return traitsOf(request.format).isPicture ? exportPictures(walls, request, progress)
                                              : exportData(walls, request, progress);
}

}  // namespace bricklayer
