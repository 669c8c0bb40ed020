#include <mutex>

#include "app/commands.h"
#include "app/console.h"
#include "core/output/data_file.h"
#include "core/run/input_file.h"
#include "core/wall/verifier.h"
#include "core/words.h"
#include "ui/export/export_walls.h"
#include "ui/render/scene.h"

namespace bricklayer {
namespace {

// Refuses walls that cannot be written, and warns of those that are not valid.
class ExportCheck {
public:
    explicit ExportCheck(StatedHeight height) : height_(height) {}

    // On any thread.
    void inspect(std::uint64_t number, WallView wall, Verifier& verifier) {
        const auto flaw = verifier.check(wall);
        if (flaw && flaw->kind != Flaw::Kind::Clash) throw answerIsNo("wall {}: {}", number, flaw->text);
        const bool isLow = height_.isGiven() && wall.height() != height_.of(wall.order, wall.isCorral(), wall.givens);
        if (!flaw && !isLow) return;
        const std::scoped_lock lock(mutex_);
        if (isLow)
            printMessage(fmt::format("wall {} has {}, not the height given", number, counted(wall.height(), "row")));
        if (flaw && (clashing_++ == 0 || number < firstClash_.first)) firstClash_ = {number, flaw->text};
    }

    void report() const {
        if (clashing_ > 0) printMessage(fmt::format("wall {} is not valid: {}", firstClash_.first, firstClash_.second));
        if (clashing_ > 1) printMessage(fmt::format("{} have clashes", counted(clashing_, "wall")));
    }

private:
    StatedHeight height_;
    std::mutex mutex_;
    std::uint64_t clashing_ = 0;
    std::pair<std::uint64_t, std::string> firstClash_;
};

// Passes on the file's walls, or the chosen one, with what must be done to each before it is written.
void readForExport(InputFile& input, const ExportArguments& arguments,
                   const std::function<void(Wall&, const Inspector&)>& takeOne, std::vector<PartialWall>& partials,
                   const std::function<void(const WallSeries&, const Inspector&)>& takeMany = {}) {
    ExportCheck check(arguments.height);
    std::uint64_t before = 0;
    const Inspector inspect = [&](const WallInHand& inHand) {
        check.inspect(before + inHand.index + 1, inHand.wall, inHand.verifier);
    };
    const auto isNextChosen = [&] { return before + 1 == arguments.wall.value_or(before + 1); };
    WallReceiver receiver{[&](Wall& wall) {
                              if (isNextChosen()) takeOne(wall, inspect);
                              ++before;
                          },
                          [&](const Failure& reason) {
                              if (isNextChosen()) throw reason;
                              ++before;
                          }};
    receiver.onPartial = [&](PartialWall& wall) {
        if (isNextChosen()) partials.push_back(std::move(wall));
        ++before;
    };
    receiver.lengths = arguments.lengths;
    receiver.infersLengths = true;
    if (takeMany && !arguments.wall)
        receiver.onSeries = [&](const WallSeries& walls) {
            takeMany(walls, inspect);
            before += walls.size();
        };
    input.read(receiver, arguments.height);
    if (input.isCutOff()) printMessage(input.cutOffInWords());
    if (arguments.wall && before < *arguments.wall)
        throw badInput("there is no wall {}: the file has {}", *arguments.wall, counted(before, "wall"));
    if (!arguments.wall && !partials.empty() && partials.size() < before)
        throw badInput("{} has both whole and partial walls", input.name()).with(Remedy::TakeOneWall);
    check.report();
}

// These two leave partial walls, which cannot be mixed with whole ones, to their caller.
std::vector<PartialWall> exportStreamed(InputFile& input, const ExportArguments& arguments,
                                        const ExportRequest& request) {
    std::vector<PartialWall> partials;
    requireExportable(request, 0);
    DataFile file(request.path, request.format);
    try {
        readForExport(
            input, arguments, [&](const Wall& wall, const Inspector& inspect) { file.add(OneWall(wall), inspect); },
            partials, [&](const WallSeries& walls, const Inspector& inspect) { file.add(walls, inspect); });
        if (!partials.empty()) return partials;
        file.commit(true);
    } catch (...) {
        // Walls from a pipe cannot be read again.
        if (!input.isRegular()) file.keepUnfinished();
        printWritten(file.written(), false);
        throw;
    }
    printWritten(file.written(), false);
    return {};
}

// These formats hold few walls, and nothing is written until all are known.
std::vector<PartialWall> exportHeld(InputFile& input, const ExportArguments& arguments, const ExportRequest& request) {
    const FormatTraits& traits = traitsOf(request.format);
    WallList held;
    std::vector<PartialWall> partials;
    Verifier verifier;
    readForExport(
        input, arguments,
        [&](Wall& wall, const Inspector& inspect) {
            inspect({0, wall.view(), wall.origin, verifier});
            requireExportable(request, held.size() + 1);
            if (traits.isPicture) requireDrawableHeight(wall.view());
            held.push_back(std::make_shared<Wall>(std::move(wall)));
        },
        partials);
    if (!partials.empty()) return partials;
    if (held.empty()) throw badInput("{} has no walls", input.name());
    printWritten(exportWalls(held, request), traits.isPicture);
    return {};
}

}  // namespace

int runExportCommand(const ExportArguments& arguments) {
    const ExportRequest request = arguments.output.request();
    const FormatTraits& traits = traitsOf(request.format);
    if (request.format == Format::None) throw badInput("export needs a format other than none");
    const auto application = startApplication(traits.isPicture);
    InputFile input(arguments.input);
    input.requireOtherThan(request.path);
    const std::vector<PartialWall> partials =
        traits.streams() ? exportStreamed(input, arguments, request) : exportHeld(input, arguments, request);
    if (!partials.empty()) printWritten(exportPartialWalls(partials, request), traits.isPicture);
    return 0;
}

}  // namespace bricklayer
