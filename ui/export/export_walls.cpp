#include "ui/export/export_walls.h"

#include "core/files/data_file.h"
#include "ui/export/picture_files.h"

namespace bricklayer {
namespace {

template <class Add>
WrittenFiles exportEach(WallSink& sink, const WallList& walls, const ExportProgress& progress, Add add) {
    for (std::size_t index = 0; index < walls.size(); ++index) {
        add(walls[index]);
        if (progress && !progress(index + 1)) return sink.written();
    }
    sink.commit();
    return sink.written();
}

}  // namespace

WrittenFiles exportWalls(const WallList& walls, const ExportRequest& request, const ExportProgress& progress) {
    requireExportable(request, walls.size());
    if (traitsOf(request.format).isPicture) {
        PictureFiles pictures(request, walls.size());
        return exportEach(pictures, walls, progress, [&](const WallPointer& wall) { pictures.draw(wall); });
    }
    DataFile file(request.path, request.format);
    return exportEach(file, walls, progress, [&](const WallPointer& wall) { file.add(wall->view(), wall->origin); });
}

void directOutput(RunSettings& settings, const ExportRequest& request) {
    if (request.format == Format::None) return;
    const bool isPicture = traitsOf(request.format).isPicture;
    if (isPicture && settings.walls == everyWall)
        throw badInput("not every wall can be drawn").with(Remedy::StateWalls);
    requireExportable(request, settings.walls);
    if (isPicture) {
        requireOrderAndHeight(settings.problem());
        requirePicturable(settings.problem(), request);
    }
    const auto open = [=, walls = settings.walls](const std::stop_token& interrupt) -> std::unique_ptr<WallSink> {
        if (isPicture) return std::make_unique<PictureFiles>(request, walls, interrupt);
        return std::make_unique<DataFile>(request.path, request.format, interrupt);
    };
    settings.output = {request.path, isPicture, open};
}

}  // namespace bricklayer
