#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/export/export_walls.h"
#include "app/files/data_file.h"
#include "core/wall/verifier.h"
#include "core/words.h"

namespace bricklayer {

int runExportCommand(const ExportArguments& arguments) {
    const ExportRequest request{arguments.output.pathOrStandardOutput(), arguments.output.chosenFormat(),
                                arguments.output.picture};
    const FormatTraits& traits = traitsOf(request.format);
    if (request.format == Format::None) throw badInput("export needs a format other than none");
    const auto application = startApplication(traits.isPicture);

    // Formats for many walls are streamed. The others hold few, and nothing is written until all are known.
    std::optional<DataFile> stream;
    if (!traits.isPicture && traits.holdsManyWalls) stream.emplace(request.path, request.format);
    WallList held;
    Verifier verifier;
    std::uint64_t number = 0;
    std::uint64_t clashing = 0;
    const auto take = [&](Wall& wall) {
        ++number;
        if (arguments.wall && number != *arguments.wall) return;
        if (const auto flaw = verifier.check(wall.view())) {
            if (flaw->kind != Flaw::Kind::Clash) throw answerIsNo("wall {}: {}", number, flaw->text);
            if (clashing++ == 0) printMessage(fmt::format("wall {} is not valid: {}", number, flaw->text));
        }
        if (const int height = wall.view().height();
            arguments.height.isGiven() && height != arguments.height.of(wall.order, wall.view().isCorral()))
            printMessage(fmt::format("wall {} has {}, not the height given", number, counted(height, "row")));
        if (stream) return stream->writer().write(wall.view(), wall.origin);
        if (!held.empty() && !traits.isPicture)
            throw badInput("it has several walls, and {} holds one: choose with --wall 1, --wall 2 and so on",
                           traits.name);
        requireExportable(request, held.size() + 1);
        if (traits.isPicture) requireDrawableHeight(wall.view());
        held.push_back(std::make_shared<Wall>(std::move(wall)));
    };
    const auto refuse = [&](const Failure& reason) {
        ++number;
        if (number == arguments.wall.value_or(number)) throw reason;
    };
    readWallFile(arguments.input, {take, refuse}, arguments.height);
    if (number == 0 && !stream) throw badInput("the file has no walls");
    if (arguments.wall && number < *arguments.wall)
        throw badInput("there is no wall {}: the file has {}", *arguments.wall, counted(number, "wall"));
    if (clashing > 1) printMessage(fmt::format("{} have clashes", counted(clashing, "wall")));

    if (stream) {
        stream->commit();
    } else if (const QStringList files = exportWalls(held, request); files.size() > 1) {
        printMessage(fmt::format("wrote {} to {}", files.front().toStdString(), files.back().toStdString()));
    }
    return 0;
}

}  // namespace bricklayer
