#include <algorithm>
#include <atomic>

#include "app/commands.h"
#include "app/console.h"
#include "core/output/parallel_pass.h"
#include "core/run/input_file.h"
#include "core/stopwatch.h"
#include "core/words.h"

namespace bricklayer {
namespace {

// A line for each wall. Files of small walls have millions, most of them alike.
class VerifyReport {
public:
    explicit VerifyReport(const VerifyArguments& arguments)
        : required_(arguments.required), height_(arguments.height) {}

    void beginFile(std::string_view name, bool mayBeEndless) {
        name_ = name;
        lineStart_ = fmt::format("{}: wall ", name);
        mayBeEndless_ = mayBeEndless;
        walls_ = 0;
    }

    void add(const WallSeries& walls) {
        const WallView first = walls.at(0, scratch_);
        Problem problem = shapeOf(first);
        problem.variant = problem.variant | required_;
        if (problem.order != valid_.order || problem.height != valid_.height || problem.variant != valid_.variant ||
            problem.givens != valid_.givens)
            describeValid(problem);
        pass_.run(walls, text_, [this](const WallInHand& inHand, WallText& text) { judge(inHand, text); });
        walls_ += walls.size();
        keepPace(walls.size() * walls.bricksEach());
    }

    void addMisshapen(const Failure& reason) {
        hasFlaws_ = true;
        putLine(text_, walls_++, fmt::format(": not valid: {}\n", reason.what()));
    }

    void endFile() {
        if (walls_ == 0) text_.put(fmt::format("{}: no walls\n", name_));
    }

    bool hasFlaws() const { return hasFlaws_; }
    void flush() { text_.flush(); }

private:
    // On any thread.
    void judge(const WallInHand& inHand, WallText& text) {
        const auto flaw = inHand.verifier.check(inHand.wall, required_);
        if (!flaw && wantedHeight_ == valid_.height) return putLine(text, walls_ + inHand.index, validText_);
        hasFlaws_ = true;
        putLine(text, walls_ + inHand.index,
                fmt::format(": not valid, {}, height {}: {}\n", bricksInWords(), valid_.height,
                            flaw ? flaw->text + adviceOn(*flaw, inHand.wall)
                                 : fmt::format("the height should be {}", wantedHeight_)));
    }

    void putLine(WallText& text, std::uint64_t wall, std::string_view verdict) const {
        const fmt::format_int number(wall + 1);
        text.put(lineStart_);
        text.put({number.data(), number.size()});
        text.put(verdict);
    }

    std::string bricksInWords() const {
        return hasOwnLengths(valid_.givens.get()) ? orderInWords(valid_.order, valid_.givens.get())
                                                  : fmt::format("n = {}", valid_.order);
    }

    static std::string adviceOn(const Flaw& flaw, WallView wall) {
        const bool rowsAgree = flaw.kind == Flaw::Kind::NoPermutation && wall.order <= mostGivenBricks &&
                               wall.height() > 1 && std::ranges::is_permutation(wall.row(0), wall.row(1));
        return rowsAgree ? " (--bricks checks walls of other lengths)" : "";
    }

    void describeValid(const Problem& problem) {
        valid_ = problem;
        const Givens* const givens = problem.givens.get();
        const int greatest = greatestHeight(problem.order, problem.variant, givens);
        wantedHeight_ = height_.isGiven() ? height_.of(problem.order, problem.variant.includes(variantOf(true)), givens)
                                          : problem.height;
        const std::string lower =
            fmt::format(fmt::runtime(hasOwnLengths(givens) ? "of at most {}" : "below the greatest ({})"), greatest);
        validText_ = fmt::format(": valid{}, {}, height {}, {}{}\n",
                                 problem.variant == Variant{} ? "" : fmt::format(" {}", problem.variant.noun()),
                                 bricksInWords(), problem.height, problem.height == greatest ? "the greatest" : lower,
                                 hasPins(givens) ? ", with its " + counted(givens->pins().size(), "pin") : "");
    }

    // The exit code is a verdict too, so the checking goes on when the reader of the report has gone.
    void print(std::string_view lines) {
        try {
            if (!sinceReaderLeft_) printResult(lines);
        } catch (const PipeClosed&) {
            sinceReaderLeft_.emplace();
        }
    }

    // Large walls make few lines, which should not wait for the buffer to fill.
    void keepPace(std::size_t bricks) {
        bricksSinceFlush_ += bricks;
        if (bricksSinceFlush_ < mebibyte) return;
        bricksSinceFlush_ = 0;
        flush();
        constexpr double secondsForNobody = 2;
        if (mayBeEndless_ && sinceReaderLeft_ && sinceReaderLeft_->seconds() > secondsForNobody)
            throw Failure(hasFlaws_ ? Failure::Kind::AnswerIsNo : Failure::Kind::Resource,
                          "the reader of the output has gone, and not every wall was checked");
    }

    Variant required_;
    StatedHeight height_;
    ParallelPass pass_;
    WallText text_{[this](std::string_view lines) { print(lines); }};
    std::vector<Length> scratch_;
    std::string name_;
    std::string lineStart_;
    std::uint64_t walls_ = 0;
    std::size_t bricksSinceFlush_ = 0;
    std::atomic<bool> hasFlaws_ = false;
    bool mayBeEndless_ = false;
    std::optional<Stopwatch> sinceReaderLeft_;
    Problem valid_;
    int wantedHeight_ = 0;
    std::string validText_;
};

}  // namespace

int runVerifyCommand(VerifyArguments arguments) {
    const auto application = startApplication(false);
    arguments.height.variant = arguments.required;
    VerifyReport report(arguments);
    int exitCode = 0;
    for (const std::string& path : arguments.paths) {
        try {
            InputFile file(path);
            file.requireOtherThan("-");
            report.beginFile(path, !file.isRegular());
            file.read({[&](const Wall& wall) { report.add(OneWall(wall)); },
                       [&](const Failure& reason) { report.addMisshapen(reason); },
                       [&](const WallSeries& walls) { report.add(walls); },
                       {},
                       arguments.lengths},
                      arguments.height);
            if (file.isCutOff()) printMessage(file.cutOffInWords());
            report.endFile();
            report.flush();
        } catch (const Failure& failure) {
            if (failure.kind() == Failure::Kind::Resource) throw;
            report.flush();
            printFailure(failure);
            exitCode = std::max(exitCode, int(failure.kind()));
        }
    }
    return std::max(exitCode, report.hasFlaws() ? 1 : 0);
}

}  // namespace bricklayer
