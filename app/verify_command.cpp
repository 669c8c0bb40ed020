#include "app/commands.h"
#include "app/console.h"
#include "core/run/input_file.h"
#include "core/stopwatch.h"
#include "core/wall/verifier.h"

namespace bricklayer {
namespace {

// Files of small walls have millions of lines to print, most of them alike.
class VerifyReport {
public:
    explicit VerifyReport(const VerifyArguments& arguments)
        : required_(arguments.required), height_(arguments.height) {}

    void beginFile(std::string_view name, bool mayBeEndless) {
        name_ = name;
        mayBeEndless_ = mayBeEndless;
        walls_ = 0;
    }

    void add(WallView wall) {
        sinceFlush_ += wall.bricks.size();
        const Problem problem{wall.order, wall.height(), required_ | variantOf(wall.isCorral())};
        const int wanted = height_.isGiven() ? height_.of(problem.order, wall.isCorral()) : problem.height;
        if (const auto flaw = verifier_.check(wall, required_); flaw || wanted != problem.height)
            return addFlaw(fmt::format(", n = {}, height {}: {}", problem.order, problem.height,
                                       flaw ? flaw->text : fmt::format("the height should be {}", wanted)));
        if (problem.order != valid_.order || problem.height != valid_.height || problem.variant != valid_.variant)
            describeValid(problem);
        addVerdict(validText_);
    }

    void addMisshapen(const Failure& reason) { addFlaw(fmt::format(": {}", reason.what())); }

    void endFile() {
        if (walls_ == 0) text_ += fmt::format("{}: no walls\n", name_);
    }

    bool hasFlaws() const { return hasFlaws_; }
    // The exit code is a verdict too, so the checking goes on when the reader of the report has gone.
    void flush() {
        try {
            if (!sinceReaderLeft_) printResult(text_);
        } catch (const PipeClosed&) {
            sinceReaderLeft_.emplace();
        }
        text_.clear();
    }

private:
    void addFlaw(std::string_view details) {
        hasFlaws_ = true;
        addVerdict(fmt::format(": not valid{}\n", details));
    }

    void addVerdict(std::string_view verdict) {
        (((text_ += name_) += ": wall ") += std::to_string(++walls_)) += verdict;
        if (text_.size() > mebibyte / 4 || sinceFlush_ > mebibyte) {
            sinceFlush_ = 0;
            flush();
        }
        constexpr double secondsForNobody = 2;
        if (mayBeEndless_ && sinceReaderLeft_ && sinceReaderLeft_->seconds() > secondsForNobody)
            throw Failure(hasFlaws_ ? Failure::Kind::AnswerIsNo : Failure::Kind::Resource,
                          "the reader of the output has gone, and not every wall was checked");
    }

    void describeValid(const Problem& problem) {
        valid_ = problem;
        const int greatest = greatestHeight(problem.order, problem.variant);
        validText_ =
            fmt::format(": valid{}, n = {}, height {}, {}\n",
                        problem.variant == Variant{} ? "" : fmt::format(" {}", problem.variant.noun()), problem.order,
                        problem.height,
                        problem.height == greatest ? "the greatest" : fmt::format("below the greatest ({})", greatest));
    }

    Variant required_;
    StatedHeight height_;
    Verifier verifier_;
    std::string name_;
    std::uint64_t walls_ = 0;
    std::size_t sinceFlush_ = 0;  // Bricks.
    bool hasFlaws_ = false;
    bool mayBeEndless_ = false;
    std::optional<Stopwatch> sinceReaderLeft_;
    Problem valid_;
    std::string validText_;
    std::string text_;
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
            file.read({[&](const Wall& wall) { report.add(wall.view()); },
                       [&](const Failure& reason) { report.addMisshapen(reason); }},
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
