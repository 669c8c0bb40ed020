#include "app/commands.h"
#include "app/console.h"
#include "core/files/data_file.h"
#include "core/run/input_file.h"
#include "core/wall/verifier.h"
#include "core/words.h"
#include "ui/export/export_walls.h"
#include "ui/render/scene.h"

namespace bricklayer {
namespace {

// Passes on the file's walls, or the chosen one. A wall with clashes is passed on with a word of warning.
void readForExport(InputFile& input, const ExportArguments& arguments, const std::function<void(Wall&)>& take) {
    Verifier verifier;
    std::uint64_t number = 0;
    std::uint64_t clashing = 0;
    const auto isNextChosen = [&] {
        ++number;
        return number == arguments.wall.value_or(number);
    };
    const auto onWall = [&](Wall& wall) {
        if (!isNextChosen()) return;
        const WallView rows = wall.view();
        if (const auto flaw = verifier.check(rows)) {
            if (flaw->kind != Flaw::Kind::Clash) throw answerIsNo("wall {}: {}", number, flaw->text);
            if (clashing++ == 0) printMessage(fmt::format("wall {} is not valid: {}", number, flaw->text));
        }
        if (arguments.height.isGiven() && rows.height() != arguments.height.of(rows.order, rows.isCorral()))
            printMessage(fmt::format("wall {} has {}, not the height given", number, counted(rows.height(), "row")));
        take(wall);
    };
    const auto onMisshapen = [&](const Failure& reason) {
        if (isNextChosen()) throw reason;
    };
    input.read({onWall, onMisshapen}, arguments.height);
    if (input.isCutOff()) printMessage(input.cutOffInWords());
    if (arguments.wall && number < *arguments.wall)
        throw badInput("there is no wall {}: the file has {}", *arguments.wall, counted(number, "wall"));
    if (clashing > 1) printMessage(fmt::format("{} have clashes", counted(clashing, "wall")));
}

void exportStreamed(InputFile& input, const ExportArguments& arguments, const ExportRequest& request) {
    DataFile file(request.path, request.format);
    try {
        readForExport(input, arguments, [&](const Wall& wall) { file.add(wall.view(), wall.origin); });
        file.commit();
    } catch (...) {
        // Walls from a pipe cannot be read again.
        if (!input.isRegular()) file.keepUnfinished();
        printWritten(file.written(), false);
        throw;
    }
    printWritten(file.written(), false);
}

// These formats hold few walls, and nothing is written until all are known.
void exportHeld(InputFile& input, const ExportArguments& arguments, const ExportRequest& request) {
    const FormatTraits& traits = traitsOf(request.format);
    WallList held;
    readForExport(input, arguments, [&](Wall& wall) {
        requireExportable(request, held.size() + 1);
        if (traits.isPicture) requireDrawableHeight(wall.view());
        held.push_back(std::make_shared<Wall>(std::move(wall)));
    });
    if (held.empty()) throw badInput("{} has no walls", input.name());
    printWritten(exportWalls(held, request), traits.isPicture);
}

}  // namespace

int runExportCommand(const ExportArguments& arguments) {
    const ExportRequest request = arguments.output.request();
    const FormatTraits& traits = traitsOf(request.format);
    if (request.format == Format::None) throw badInput("export needs a format other than none");
    const auto application = startApplication(traits.isPicture);
    InputFile input(arguments.input);
    input.requireOtherThan(request.path);
    if (traits.streams())
        exportStreamed(input, arguments, request);
    else
        exportHeld(input, arguments, request);
    return 0;
}

}  // namespace bricklayer
