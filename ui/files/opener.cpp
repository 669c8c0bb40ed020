#include "ui/files/opener.h"

#include "core/run/input_file.h"
#include "core/words.h"
#include "ui/background.h"
#include "ui/files/file_task.h"
#include "ui/files/height_question.h"
#include "ui/render/scene.h"
#include "ui/text.h"
#include "ui/window_budget.h"

namespace bricklayer {
namespace {

void readPasted(std::string_view text, const WallReceiver& receiver, StatedHeight height) {
    const auto source = [&text](std::span<char> room) {
        const std::size_t bytes = text.copy(room.data(), room.size());
        text.remove_prefix(bytes);
        return bytes;
    };
    try {
        readWalls(source, receiver, height);
    } catch (const Failure& failure) {
        throw failure.reworded(fmt::format("The clipboard: {}", failure.what()));
    }
}

OpenedFiles readUpToBudget(const std::vector<FileToOpen>& files, const GivensPointer& usualLengths,
                           TaskProgress& progress) {
    OpenedFiles opened;
    std::uint64_t bytes = 0;
    const auto keep = [&](Wall& wall) {
        if (progress.isCancelled) throw badInput("cancelled");
        bytes += wall.view().bricks.size_bytes();
        if (opened.inFiles++ > 0 && (opened.inFiles > windowBudget.walls || bytes > windowBudget.bytes)) return;
        requireDrawable(wall.view());
        opened.walls.push_back(KeptWall::of(std::make_shared<Wall>(std::move(wall)), opened.inFiles));
    };
    std::uint64_t partials = 0;
    const auto keepPartial = [&](const PartialWall& wall) {
        requireOrderAndHeight(wall.problem);
        if (partials++ == 0) opened.partial = wall;
    };
    const WallReceiver receiver{
        .onWall = keep, .onPartial = keepPartial, .infersLengths = true, .usualLengths = usualLengths};
    for (const auto& [path, height, pasted] : files) {
        if (pasted) {
            readPasted(*pasted, receiver, height);
            continue;
        }
        InputFile file(path);
        file.read(receiver, height);
        if (file.isCutOff()) opened.note = file.cutOffInWords();
        opened.paths.push_back(path);
        ++progress.done;
    }
    if (!opened.walls.empty()) opened.partial.reset();
    if (partials > (opened.partial ? 1 : 0))
        opened.note = fmt::format("Of {}, {} opened.", counted(partials, "partial wall"),
                                  opened.partial ? "the first was" : "none was");
    if (opened.walls.empty() && !opened.partial) throw badInput("{} has no walls", files.back().path.string());
    return opened;
}

}  // namespace

void Opener::open(const std::vector<Path>& paths) {
    std::vector<FileToOpen> files;
    files.reserve(paths.size());
    for (const Path& path : paths) files.push_back({path});
    if (!files.empty()) read(files);
}

void Opener::read(const std::vector<FileToOpen>& files) {
    auto* const task = new FileTask(window_, tr("Reading…"), 0);
    inBackground(
        task,
        [files, lengths = usualLengths_(), progress = task->progress] {
            return readUpToBudget(files, lengths, *progress);
        },
        [this, task](const OpenedFiles& result) {
            if (task->finish()) emit opened(result);
        },
        [this, task, files](const Failure& failure) {
            const std::size_t culprit = task->progress->done;
            if (!task->finish()) return;
            if (failure.remedy() != Remedy::StateHeight) return emit failed(failure);
            if (const auto height = askForHeight(window_, toQt(failure.what()))) {
                std::vector<FileToOpen> again = files;
                again[culprit].height = *height;
                read(again);
            }
        });
}

}  // namespace bricklayer
