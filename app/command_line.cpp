#include "app/command_line.h"

#include <CLI/CLI.hpp>

#include "app/commands.h"
#include "app/console.h"
#include "app/signals.h"
#include "core/construct/construction.h"
#include "core/words.h"

namespace bricklayer {
namespace {

CLI::Option* addText(CLI::App& command, const Setting& setting, const char* placeholder,
                     const std::function<void(const std::string&)>& store) {
    return command.add_option_function<std::string>(setting.option, store, setting.help)->type_name(placeholder);
}

template <class Integer>
CLI::Option* addNumber(CLI::App& command, const Setting& setting, const char* placeholder, Integer& target) {
    return addText(command, setting, placeholder,
                   [setting, &target](const std::string& text) { target = setting.parse(text); });
}

void addFlag(CLI::App& command, const Setting& setting, bool& target) {
    command.add_flag(setting.option, target, setting.help);
}

int placeOf(const std::string& text, std::span<const StyleChoice> choices, const Setting& setting) {
    const auto choice = std::ranges::find(choices, lowerCase(text), &StyleChoice::option);
    if (choice == choices.end()) throw badInput("{} cannot be \"{}\". {}", setting.option, text, setting.help);
    return int(choice - choices.begin());
}

template <class Enum>
void addChoice(CLI::App& command, const Setting& setting, std::span<const StyleChoice> choices, Enum& target) {
    addText(command, setting, "NAME", [setting, choices, &target](const std::string& text) {
        target = Enum(placeOf(text, choices, setting));
    })->group("Pictures");
}

CLI::Option* addSize(CLI::App& command, const Setting& setting, PictureOptions& picture, double PictureOptions::*size) {
    return addText(command, setting, "SIZE",
                   [setting, &picture, size](const std::string& text) { picture.setSize(size, setting, text); });
}

void addPaperOptions(CLI::App& command, PictureOptions& picture) {
    const char* const group = "Paper and material";
    addText(command, setting::paper, "NAME", [&picture](const std::string& text) {
        picture.paper = Paper(placeOf(text, papers, setting::paper));
    })->group(group);
    addNumber(command, setting::perPage, "K", picture.perPage)->group(group);
    addText(command, setting::title, "TEXT", [&picture](const std::string& text) {
        picture.setTitle(QString::fromStdString(text));
    })->group(group);
    CLI::Option* const cutSheet =
        command.add_flag(setting::cutSheet.option, picture.isCutSheet, setting::cutSheet.help)->group(group);
    addSize(command, setting::kerf, picture, &PictureOptions::kerf)->group(group)->needs(cutSheet);
}

void addPictureOptions(CLI::App& command, PictureOptions& picture) {
    addSize(command, setting::width, picture, &PictureOptions::width)->group("Pictures");
    addSize(command, setting::rowHeight, picture, &PictureOptions::rowHeight)->group("Pictures");
    addSize(command, setting::unit, picture, &PictureOptions::unit)->group("Pictures");
    addNumber(command, setting::strips, "STRIPS", picture.strips)->group("Pictures");
    addChoice(command, {"--colours", "Choose length (default), row, brick, outline, or part for a constructed wall"},
              colourings, picture.style.colouring);
    addChoice(command, {"--palette", "Choose lagoon (default), dusk or grey"}, ramps, picture.style.ramp);
    addText(command, {"--background", "white (default), transparent, or any colour name or #rrggbb"}, "COLOUR",
            [&picture](const std::string& text) {
                const QColor colour(QString::fromStdString(text));
                if (!colour.isValid())
                    throw badInput("--background cannot be \"{}\": give a colour's name or #rrggbb", text);
                picture.style.background = colour.alpha() == 0 ? 0 : colour.rgb();
            })
        ->group("Pictures");
    command
        .add_flag_callback(
            "--no-labels", [&picture] { picture.style.labels = false; }, "Leave the lengths off the bricks")
        ->group("Pictures");
    command
        .add_flag_callback(
            "--no-guides", [&picture] { picture.style.guides = false; }, "Leave out the ruler and the joint owners")
        ->group("Pictures");
    command.add_flag("--ring", picture.ring, "Draw a corral as a ring")->group("Pictures");
}

void addOutputOptions(CLI::App& command, OutputArguments& output) {
    addText(command, {"-o,--output", "Write to this file; its ending chooses the format"}, "FILE",
            [&output](const std::string& text) { output.path = text; });
    static const std::string formats = formatNames([](const FormatTraits& /*any*/) { return true; }) +
                                       "; txt by default, and none gives only the number found";
    addText(command, {"--format", formats.c_str()}, "F",
            [&output](const std::string& text) { output.format = formatNamed(text); });
    addPictureOptions(command, output.picture);
    addPaperOptions(command, output.picture);
}

CLI::Option* addBricks(CLI::App& command, GivensPointer& lengths) {
    return addText(command, setting::bricks, "LENGTHS",
                   [&lengths](const std::string& text) { lengths = Givens::parse(text); });
}

// Those of the kinds that the job takes, or with no job all of them.
void addKindFlags(CLI::App& command, Variant& variant, std::optional<JobKind> job = {}) {
    for (const WallKind& kind : wallKinds())
        if (kind.option != nullptr && (!job || kind.isFor(*job)))
            command.add_flag_callback(
                kind.option, [&variant, &kind] { variant = variant | kind.variant; }, kind.rule);
}

CLI::App& addJobCommand(CLI::App& program, const char* name, const char* summary, JobArguments& arguments) {
    CLI::App& command = *program.add_subcommand(name, summary);
    RunSettings& settings = arguments.settings;
    CLI::Option* const order =
        addText(command, setting::order, "N", [&arguments](const std::string& text) { arguments.order = text; });
    addBricks(command, settings.job.givens)->excludes(order);
    addText(command, setting::from, "FILE", [&arguments](const std::string& text) { arguments.partialWall = text; });
    addNumber(command, setting::height, "H", settings.job.height);
    addKindFlags(command, settings.job.variant, settings.job.kind);
    addNumber(command, setting::threads, "T", settings.machine.threads);
    addText(command, setting::timeLimit, "SECONDS",
            [&settings](const std::string& text) { settings.timeLimit = setting::timeLimit.parseSeconds(text); });
    addText(command, setting::shard, "I/K",
            [&settings](const std::string& text) { settings.job.shard = parseShard(text); });
    command.add_flag("--verbose", arguments.verbose, "Show the device, its kernels and each queue's throughput");
    command.add_flag("--timing", arguments.timing, "Show the time taken by each phase");
    return command;
}

void addDeviceOptions(CLI::App& command, Machine& machine) {
    addText(command, setting::device, "D",
            [&machine](const std::string& text) { machine.device = DeviceChoice::parse(text); });
    addText(command, setting::workgroup, "W", [&machine](const std::string& text) {
        if (text != "auto") machine.workgroup = setting::workgroup.parse(text);
    });
}

void addWallOptions(CLI::App& command, JobArguments& arguments) {
    RunSettings& settings = arguments.settings;
    addText(command, setting::walls, "K", [&settings](const std::string& text) {
        settings.job.walls = text == "all" ? everyWall : setting::walls.parse(text);
    });
    addDeviceOptions(command, settings.machine);

    command.add_flag("--resume", arguments.resumes,
                     "Go on from what an earlier run to the same -o left, or start if there is nothing");
    addOutputOptions(command, arguments.output);
}

void addStatedHeight(CLI::App& command, const char* help, StatedHeight& height) {
    addText(command, {setting::height.option, help}, "H", [&height](const std::string& text) {
        if (text == "greatest" || text == "grouped")
            height.kind = text == "greatest" ? StatedHeight::Kind::Greatest : StatedHeight::Kind::Grouped;
        else
            height = {StatedHeight::Kind::Rows, int(setting::height.parse(text))};
    });
}

class Parser {
public:
    Parser() {
        program_.set_version_flag("--version", "Bricklayer " BRICKLAYER_VERSION);
        program_.add_option("files", files_, "Walls to open in the window")->type_name("FILE");
        program_.require_subcommand(0, 1);
        program_.footer(
            "With no command, the window opens.\nExit codes: 0 done; 1 the answer is no; 2 bad usage or input; "
            "3 a device, memory or a write failed; 130 interrupted.");
        addJobCommands();
        addConstructCommand();
        addPuzzleCommand();
        addFileCommands();
        addMachineCommands();
    }

    int run(int argc, char** argv, const WindowOpener& openWindow) {
        try {
            program_.parse(argc, argv);
        } catch (const CLI::Success& request) {
            return program_.exit(request);
        } catch (const CLI::ParseError& error) {
            throw badInput("{}. See --help", error.what());
        }
        if (command_ && !files_.empty()) throw badInput("\"{}\" was not expected. See --help", files_.front());
        if (command_) return command_();
        for (const std::string& file : files_)
            if (std::error_code error; !std::filesystem::exists(file, error))
                throw badInput("\"{}\" is neither a command nor a file. See --help", file);
        return openWindow({files_.begin(), files_.end()});
    }

private:
    void onChosen(CLI::App& command, std::function<int()> action) {
        command.callback([this, action = std::move(action)] { command_ = action; });
    }

    void addJobCommands() {
        CLI::App& find = addJobCommand(program_, "find", "Find walls; one unless --walls says more", find_);
        addNumber(find, setting::seed, "S", find_.settings.job.seed);
        addWallOptions(find, find_);
        onChosen(find, [this] { return runJobCommand(find_); });

        CLI::App& enumerate = addJobCommand(program_, "enumerate", "List every wall once, for n up to 10", enumerate_);
        addNumber(enumerate, setting::deviceRows, "D", enumerate_.settings.job.deviceRows);
        addWallOptions(enumerate, enumerate_);
        onChosen(enumerate, [this] { return runJobCommand(enumerate_); });

        CLI::App& count =
            addJobCommand(program_, "count", "Count the walls; a range such as 2..9 gives a table", count_);
        addFlag(count, setting::upToMirror, count_.settings.job.upToMirror);
        addNumber(count, setting::cut, "P", count_.settings.job.cut);
        addFlag(count, setting::estimate, count_.settings.job.estimate);
        addNumber(count, {setting::seed.option, "The seed of an estimate's samples"}, "S", count_.settings.job.seed);
        onChosen(count, [this] { return runJobCommand(count_); });
    }

    void addConstructCommand() {
        CLI::App& construct =
            *program_.add_subcommand("construct", "Build a wall by formula, for n up to 1,000,000, and verify it");
        addNumber(construct, setting::constructedOrder, "N", construct_.job.order)->required();
        addNumber(construct, setting::height, "H", construct_.job.height);
        addKindFlags(construct, construct_.job.variant, JobKind::Construct);
        addNumber(construct, setting::row, "K", construct_.row);
        addNumber(construct, setting::threads, "T", construct_.machine.threads)
            ->description("Threads that verify; one for each core by default");
        addDeviceOptions(construct, construct_.machine);
        addOutputOptions(construct, construct_.output);
        onChosen(construct, [this] { return runConstructCommand(construct_); });
    }

    void addPuzzleCommand() {
        CLI::App& puzzle =
            *program_.add_subcommand("puzzle", "Make a partly laid wall with exactly one answer, for n from 4 to 12");
        addNumber(puzzle, setting::puzzleOrder, "N", puzzle_.order)->required();
        addText(puzzle, setting::level, "LEVEL", [this](const std::string& text) {
            const auto* const name = std::ranges::find(levelNames, lowerCase(text));
            if (name == levelNames.end()) throw badInput("--level is easy, medium or hard, not \"{}\"", text);
            puzzle_.level = Level(name - levelNames.begin());
        });
        addNumber(puzzle, {setting::walls.option, "Make this many puzzles", 1, mostPictures}, "K", puzzle_.count);
        addNumber(puzzle, {setting::seed.option, "One seed gives the same puzzles; drawn at random by default"}, "S",
                  puzzle_.seed);
        addOutputOptions(puzzle, puzzle_.output);
        onChosen(puzzle, [this] { return runPuzzleCommand(puzzle_); });
    }

    void addFileCommands() {
        CLI::App& verify = *program_.add_subcommand("verify", "Check the walls in files");
        verify.add_option("files", verify_.paths, "Files to check; - is standard input")->type_name("FILE")->required();
        addKindFlags(verify, verify_.required);
        addBricks(verify, verify_.lengths);
        addStatedHeight(verify,
                        "Take typed rows H at a time, and require that height: a number or greatest. With grouped, "
                        "whatever stands between two rows ends a wall",
                        verify_.height);
        onChosen(verify, [this] { return runVerifyCommand(verify_); });

        CLI::App& convert = *program_.add_subcommand("export", "Draw walls, or convert them to another format");
        addText(convert, {"file", "The file to read; - is standard input"}, "FILE", [this](const std::string& text) {
            export_.input = text;
        })->required();
        addNumber(convert, {"--wall", "Export only this wall of the file, counted from 1", 1}, "K", export_.wall);
        addStatedHeight(convert,
                        "Take typed rows H at a time: a number or greatest. With grouped, whatever stands between two "
                        "rows ends a wall",
                        export_.height);
        addBricks(convert, export_.lengths);
        addOutputOptions(convert, export_.output);
        onChosen(convert, [this] { return runExportCommand(export_); });
    }

    void addMachineCommands() {
        CLI::App& devices = *program_.add_subcommand("devices", "List the OpenCL platforms and devices");
        devices.add_flag("--self-test", selfTest_, "Check each device's kernels against known answers");
        devices.add_flag("--verbose", verbose_, "Show every detail");
        onChosen(devices, [this] { return runDevicesCommand(selfTest_, verbose_); });

        CLI::App& bench = *program_.add_subcommand("bench", "Measure this machine");
        addText(bench, {setting::timeLimit.option, "Seconds for each rate; 1 by default"}, "SECONDS",
                [this](const std::string& text) { benchSeconds_ = setting::timeLimit.parseSeconds(text); });
        CLI::Option* const tune = addNumber(bench,
                                            {"--tune", "Instead, measure find at this n with each workgroup size",
                                             setting::order.least, setting::order.most},
                                            "N", tunedOrder_);
        addText(bench, {setting::device.option, "The device to tune: opencl (the best), cpu, gpu, or its number"}, "D",
                [this](const std::string& text) { tunedDevice_ = DeviceChoice::parse(text); })
            ->needs(tune);
        onChosen(bench, [this] {
            return tunedOrder_ ? runTuneCommand(*tunedOrder_, tunedDevice_, benchSeconds_)
                               : runBenchCommand(benchSeconds_);
        });
    }

    CLI::App program_{
        "Finds and draws brick walls in which every row is a permutation of the lengths 1..n and no two "
        "joints line up.",
        "bricklayer"};
    std::function<int()> command_;
    std::vector<std::string> files_;
    JobArguments find_{.settings = {.job = {.kind = JobKind::Find, .walls = 1}}};
    JobArguments enumerate_{.settings = {.job = {.kind = JobKind::Enumerate}}};
    JobArguments count_{.settings = {.job = {.kind = JobKind::Count}}};
    ConstructArguments construct_;
    PuzzleArguments puzzle_;
    VerifyArguments verify_;
    ExportArguments export_;
    bool selfTest_ = false;
    bool verbose_ = false;
    double benchSeconds_ = 1;
    std::optional<int> tunedOrder_;
    DeviceChoice tunedDevice_{DeviceChoice::Kind::BestOpenCl};
};

int runAndReport(int argc, char** argv, const WindowOpener& openWindow) {
    try {
        return Parser().run(argc, argv, openWindow);
    } catch (const PipeClosed&) {
        return 0;
    } catch (...) {
        const Failure failure = currentFailure();
        printFailure(failure);
        return int(failure.kind());
    }
}

}  // namespace

int runCommandLine(int argc, char** argv, const WindowOpener& openWindow) {
    holdWriteSignals();
    const int exitCode = runAndReport(argc, argv, openWindow);
    if (interruptToken().stop_requested()) exitAsInterrupted();
    return exitCode;
}

}  // namespace bricklayer
