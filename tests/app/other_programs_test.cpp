#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>

#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace bricklayer::test {

class OtherProgramsTest : public QObject {
    Q_OBJECT

    static void run(const QString& script) {
        const ShellResult result = shell(script);
        QVERIFY2(result.exitCode == 0, qPrintable(script + '\n' + result.out.right(2000) + result.err));
    }

    // Another program's rendering must look like our own.
    static void compareWithOurs(const QString& path, const QString& job) {
        run("bricklayer find " + job + " -o ours.png");
        const auto coarse = [](const QImage& image) {
            return image.scaled(24, 12, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        };
        const QImage ours = coarse(QImage("ours.png"));
        const QImage theirs = coarse(QImage(path));
        QCOMPARE(theirs.size(), ours.size());
        int difference = 0;
        for (int y = 0; y < ours.height(); ++y)
            for (int x = 0; x < ours.width(); ++x)
                difference += std::abs(qGray(ours.pixel(x, y)) - qGray(theirs.pixel(x, y)));
        QVERIFY2(difference < 12 * ours.width() * ours.height(), qPrintable(job));
    }

    static QString recipe(const QString& part) {
        return QString(contentsOf(BRICKLAYER_SOURCE_DIR "/docs/command-line.md"))
            .split('\n')
            .filter(part)
            .value(0, "false");
    }

    const QStringList jobs_{"4 --seed 1", "100 --seed 1", "9 --corral --ring --seed 1", "700 --seed 1"};

private slots:
    void librsvgDrawsOurSvg() {
        if (!hasProgram("rsvg-convert")) QSKIP("needs rsvg-convert");
        for (const QString& job : jobs_) {
            run("bricklayer find " + job + " -o wall.svg && rsvg-convert wall.svg -w 1200 -o theirs.png");
            compareWithOurs("theirs.png", job);
        }
    }

    void popplerDrawsOurPdf() {
        if (!hasProgram("pdftoppm")) QSKIP("needs pdftoppm");
        for (const QString& job : jobs_) {
            run("bricklayer find " + job + " -o wall.pdf && pdftoppm -png -singlefile -r 96 wall.pdf theirs");
            compareWithOurs("theirs.png", job);
        }
        run("bricklayer find 6 --walls 3 -o pages.pdf && pdfinfo pages.pdf | grep 'Pages: *3'");
    }

    void pdflatexCompilesOurTikz() {
        if (!hasProgram("pdflatex") || !hasProgram("pdftoppm")) QSKIP("needs pdflatex and pdftoppm");
        for (const QString& job : jobs_) {
            run("bricklayer find " + job +
                " -o tikz.tex && pdflatex -halt-on-error tikz.tex && pdfinfo tikz.pdf | grep 'Pages: *1$' && "
                "pdftoppm -png -singlefile -r 96 tikz.pdf theirs");
            compareWithOurs("theirs.png", job);
        }
    }

    void unuReadsOurNrrdAndWeReadIts() {
        if (!hasProgram("teem-unu")) QSKIP("needs teem-unu");
        run("bricklayer find 300 --seed 1 -o wall.nrrd && bricklayer export wall.nrrd -o wall.txt");
        run("teem-unu save -i wall.nrrd -f text | diff - wall.txt");
        run("teem-unu convert -i wall.nrrd -t int | teem-unu save -f nrrd -e raw -en big | bricklayer export - | diff "
            "- wall.txt");
        run("bricklayer find 9 --corral --format nrrd | teem-unu save -f nrrd -e raw | bricklayer verify - | grep "
            "corral");
    }

    void aYamlParserSeesExactlyTheCertificatesKeys() {
        if (shell("/usr/bin/python3 -c 'import yaml'").exitCode != 0) QSKIP("needs python3-yaml");
        QCOMPARE(shell("bricklayer find 5 --corral --format yaml | /usr/bin/python3 -c "
                       "'import sys, yaml; wall = yaml.safe_load(sys.stdin)[\"corral\"]; print(*wall, "
                       "len(wall[\"permutations\"]))'")
                     .out,
                 "order height permutations shifts 3\n");
    }

    void aJsonParserReadsOurJson() {
        const auto json =
            QJsonDocument::fromJson(shell("bricklayer find 5 --walls 2 --seed 77 --format json").out.toUtf8());
        QCOMPARE(json["walls"][1]["rows"].toArray().size(), 3);
        QCOMPARE(json["walls"][1]["seed"].toString(), "77");
    }

    void theGnuParallelRecipeGivesTheWhole() {
        if (!hasProgram("parallel")) QSKIP("needs GNU parallel");
        run(recipe("| parallel ") + " && " + recipe("for part in"));
        const WallList walls = parseWalls(contentsOf("all.txt").toStdString());
        QCOMPARE(walls.size(), 2184U);
        QVERIFY(setOf(walls) == bruteForce(6, 4));
    }

    // Its job is made smaller, with low walls and some empty shards, and runs on the device that there is.
    void theSlurmRecipeGivesTheWhole() {
        const QString task =
            recipe("SLURM_ARRAY_TASK_ID").replace("8 --device gpu", "4 --height 2").replace("/100", "/20");
        run("rm -f part-*; for SLURM_ARRAY_TASK_ID in $(seq 0 19); do (" + task + ") || exit; done; " +
            recipe("for part in"));
        QVERIFY(setOf(parseWalls(contentsOf("all.txt").toStdString())) == bruteForce(4, 2));
    }

    // Stand-ins for apt's programs make this a system with Qt 6.2 and nothing installed.
    void runShInstallsNothingWhereQtIsTooOld() {
        if (!hasProgram("dpkg")) QSKIP("needs dpkg");
        QVERIFY(QDir().mkpath("old"));
        writeFile("old/apt-get", "#!/bin/sh\necho \"$@\" >> apt.log\n");
        writeFile("old/apt-cache", "#!/bin/sh\necho '  Candidate: 6.2.4+dfsg-2ubuntu1'\n");
        writeFile("old/dpkg-query", "#!/bin/sh\n");
        writeFile("old/sudo", "#!/bin/sh\nexec \"$@\"\n");
        expect("chmod +x old/*; PATH=$PWD/old:$PATH '" BRICKLAYER_SOURCE_DIR "/run.sh' build", 1,
               "this system offers 6.2.4");
        QCOMPARE(contentsOf("apt.log"), "update -qq\n");
    }

    void theRealWindowKeepsItsFileThroughSigterm() {
        if (!hasProgram("xvfb-run") || !hasProgram("xdotool")) QSKIP("needs xvfb-run and xdotool");
        writeFile("drive.sh", R"(
            bricklayer & window=$!
            trap 'kill -9 $window' EXIT
            focus() { xdotool search --sync --onlyvisible --name "$1" windowfocus --sync; sleep 0.3; }
            focus '^Bricklayer$'
            xdotool key ctrl+F5
            focus 'Every Wall'
            xdotool type "$PWD/window.txt"
            xdotool key Return
            until [ -s window.txt.partial ]; do sleep 0.05; done
            kill $window
            wait $window
            echo $?)");
        // The exit code of xvfb-run can be that of its own tidying up.
        VERIFY_CONTAINS(shell("xvfb-run -a timeout 100 bash drive.sh").out, QRegularExpression("(^|\\n)130\\n$"));
        run("bricklayer verify window.txt | tail -1 | grep ': valid' && test ! -e window.txt.partial");
    }

    // Optimised, the kernels use intrinsics that Oclgrind 21 does not have.
    void kernelsRunCleanUnderOclgrind() {
        if (!hasProgram("oclgrind")) QSKIP("needs oclgrind");
        for (const QString job :
             {"find 10 --walls 20 --seed 1", "find 73 --corral --height 30 --seed 1", "find 75 --symmetric --seed 1",
              "enumerate 5 --shard 0/12", "enumerate 6 --shard 0/120", "enumerate 5 --height 2 --shard 0/10",
              "enumerate 4 --device-rows 1", "construct 41 --corral"}) {
            const QString options = " --device 0 --workgroup-size 7 | sort";
            const ShellResult checked =
                shell("oclgrind --data-races --check-api --build-options -cl-opt-disable --log grind.log bricklayer " +
                      job + options);
            QCOMPARE(checked.exitCode, 0);
            VERIFY_CONTAINS(checked.err, "Oclgrind");
            QCOMPARE(contentsOf("grind.log").left(1500), "");
            QVERIFY(checked.out == shell("bricklayer " + job + options).out);
        }
    }
};

const bool hasOtherProgramsTest = addSuite<OtherProgramsTest>("other_programs");

}  // namespace bricklayer::test

#include "other_programs_test.moc"
