#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/files/data_file.h"
#include "core/wall/verifier.h"

namespace bricklayer {
namespace {

// Files of small walls have millions of lines to print, most of them alike.
class VerifyReport {
public:
    explicit VerifyReport(Variant required) : required_(required) {}

    // Returns whether the wall is valid.
    bool add(std::string_view file, std::uint64_t number, WallView wall) {
        const std::optional<Flaw> flaw = verifier_.check(wall, required_);
        const Problem problem{wall.order, wall.height(), {wall.isCorral(), required_.symmetric, required_.balanced}};
        if (!flaw &&
            (problem.order != valid_.order || problem.height != valid_.height || problem.variant != valid_.variant))
            describeValid(problem);
        ((text_ += file) += ": wall ") += std::to_string(number);
        if (flaw)
            text_ += fmt::format(": not valid, n = {}, height {}: {}\n", problem.order, problem.height, flaw->text);
        else
            text_ += validText_;
        if (text_.size() > mebibyte / 4) flush();
        return !flaw;
    }

    void flush() { printResult(std::exchange(text_, {})); }

private:
    void describeValid(const Problem& problem) {
        valid_ = problem;
        const int greatest = greatestHeight(problem.order, problem.variant);
        validText_ =
            fmt::format(": valid{}, n = {}, height {}, {}\n",
                        problem.variant == Variant{} ? "" : " " + problem.variant.noun(), problem.order, problem.height,
                        problem.height == greatest ? "the greatest" : fmt::format("below the greatest ({})", greatest));
    }

    Variant required_;
    Verifier verifier_;
    Problem valid_;
    std::string validText_;
    std::string text_;
};

}  // namespace

int runVerifyCommand(const std::vector<std::string>& paths, Variant required) {
    const auto application = startApplication(false);
    VerifyReport report(required);
    int exitCode = 0;
    for (const std::string& path : paths) {
        try {
            std::uint64_t number = 0;
            readWallFile(QString::fromStdString(path), [&](const Wall& wall) {
                if (!report.add(path, ++number, wall.view())) exitCode = std::max(exitCode, 1);
            });
            report.flush();
        } catch (const Failure& failure) {
            if (failure.kind() == Failure::Kind::Resource) throw;
            report.flush();
            printMessage(failure.what());
            exitCode = std::max(exitCode, int(failure.kind()));
        }
    }
    return exitCode;
}

}  // namespace bricklayer
