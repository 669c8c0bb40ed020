#include <fmt/format.h>

#include <QCoreApplication>
#include <QRandomGenerator>

#include "app/commands.h"
#include "app/console.h"
#include "ui/export/export_walls.h"

namespace bricklayer {

int runPuzzleCommand(const PuzzleArguments& arguments) {
    const ExportRequest request = arguments.output.request();
    const bool draws = traitsOf(request.format).isPicture;
    requireExportable(request, arguments.count);
    request.picture.requireConsistent();
    const auto application = startApplication(draws);
    const std::uint64_t seed = arguments.seed.value_or(QRandomGenerator::system()->generate());
    const PuzzleSet puzzles = makePuzzles(arguments.order, arguments.level, seed, arguments.count);
    printMessage(fmt::format("seed {}, {}", seed, puzzles.levelInWords()));
    printWritten(exportPartialWalls(puzzles.walls, request), draws);
    return 0;
}

}  // namespace bricklayer
