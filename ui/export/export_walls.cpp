#include "ui/export/export_walls.h"

#include "core/formats/writers.h"
#include "core/output/resumable_file.h"
#include "ui/export/picture_files.h"
#include "ui/render/partial_scene.h"
#include "ui/render/scene.h"

namespace bricklayer {
namespace {

template <class Add>
WrittenFiles exportEach(WallSink& sink, const WallList& walls, const ExportProgress& progress, Add add) {
    for (std::size_t index = 0; index < walls.size(); ++index) {
        add(walls[index]);
        if (progress && !progress(index + 1)) return sink.written();
    }
    sink.commit(true);
    return sink.written();
}

std::shared_ptr<const Checkpoint> checkpointToResume(JobSpec& job, const ExportRequest& request) {
    std::optional<Checkpoint> earlier = findCheckpoint(request.path);
    if (!earlier) return nullptr;
    if (!job.seed) job.seed = earlier->job.seed;
    if (job.leavesHeightOpen()) job.height = earlier->job.height;
    if (const std::string other = commandOf(earlier->job, earlier->format); other != commandOf(job, request.format))
        throw badInput("cannot resume {}: it is from another job, `{}`", request.path.string(), other)
            .with(Remedy::StartAfresh);
    return std::make_shared<Checkpoint>(std::move(*earlier));
}

}  // namespace

WrittenFiles exportWalls(const WallList& walls, const ExportRequest& request, const ExportProgress& progress) {
    requireExportable(request, walls.size());
    if (traitsOf(request.format).isPicture) {
        PictureFiles pictures(request, walls.size());
        return exportEach(pictures, walls, progress,
                          [&](const WallPointer& wall) { pictures.draw(std::make_shared<Scene>(wall)); });
    }
    DataFile file(request.path, request.format);
    return exportEach(file, walls, progress, [&](const WallPointer& wall) { file.add(OneWall(*wall), {}); });
}

WrittenFiles exportDrawn(std::span<const DrawablePointer> walls, const ExportRequest& request) {
    requireExportable(request, walls.size());
    PictureFiles pictures(request, walls.size());
    for (const DrawablePointer& wall : walls) pictures.draw(wall);
    pictures.commit(true);
    return pictures.written();
}

WrittenFiles exportPartialWalls(std::span<const PartialWall> walls, const ExportRequest& request) {
    requireExportable(request, walls.size());
    if (traitsOf(request.format).isPicture) {
        std::vector<DrawablePointer> scenes;
        for (const PartialWall& wall : walls) scenes.push_back(std::make_shared<PartialScene>(wall));
        return exportDrawn(scenes, request);
    }
    const std::string text = partialWallsAsText(walls, request.format);
    OutputFile file(request.path);
    file.write(text);
    file.commit();
    return {file.isInPlace() ? std::vector<Path>() : std::vector{request.path}, {}, walls.size(), file.setAside()};
}

void directOutput(RunSettings& settings, const ExportRequest& request, bool resumes) {
    const FormatTraits& traits = traitsOf(request.format);
    const bool isResumable = traits.streams() && !isWrittenInPlace(request.path);
    if (resumes && !isResumable)
        throw badInput("only a run to a file in {} can be resumed", formatNames(&FormatTraits::streams));
    if (request.format == Format::None) return;
    if (traits.isPicture && settings.job.walls == everyWall)
        throw badInput("not every wall can be drawn").with(Remedy::StateWalls);
    requireExportable(request, settings.job.walls);
    if (traits.isPicture) {
        requireOrderAndHeight(settings.job.problem());
        requirePicturable(settings.job.problem(), request);
    }
    const auto resumed = resumes ? checkpointToResume(settings.job, request) : nullptr;
    const auto open = [=](const JobSpec& job, const std::stop_token& interrupt) -> std::unique_ptr<WallSink> {
        if (traits.isPicture) return std::make_unique<PictureFiles>(request, job.walls, interrupt);
        if (!isResumable) return std::make_unique<DataFile>(request.path, request.format, interrupt);
        return std::make_unique<ResumableFile>(request.path, resumed ? *resumed : Checkpoint{job, request.format},
                                               resumes);
    };
    settings.delivery.output = {request.path, traits.isPicture, resumed, open};
}

}  // namespace bricklayer
