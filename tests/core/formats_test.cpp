#include <random>

#include "core/find/native_search.h"
#include "core/formats/wall_reader.h"
#include "tests/support/suite.h"

namespace bricklayer::test {

class FormatsTest : public QObject {
    Q_OBJECT

    static constexpr std::array dataFormats{Format::Txt, Format::Csv, Format::Json, Format::Yaml, Format::Nrrd};

    static QString outcomeOf(const std::string& text) {
        QString walls;
        const QString failure = failureOf([&] { walls = slashed(parseWalls(text)); });
        return failure.isEmpty() ? walls : failure;
    }

private slots:
    void everyFormatReadsBackWhole() {
        for (const Format format : dataFormats) {
            for (const Problem& problem : {tallest(2), tallest(9), Problem{7, 1}, tallest(2, {.corral = true}),
                                           tallest(120, {.corral = true})}) {
                WallList walls{std::make_shared<Wall>(findFirstWall(problem, ~0ULL))};
                if (traitsOf(format).holdsManyWalls)
                    walls.push_back(std::make_shared<Wall>(findFirstWall(tallest(5), 2)));
                for (const std::size_t pieceSize : {1, 4096}) {
                    const WallList read = parseWalls(formatWalls(walls, format), pieceSize);
                    QCOMPARE(slashed(read), slashed(walls));
                    if (format == Format::Json) QCOMPARE(read[0]->origin, walls[0]->origin);
                }
            }
        }
    }

    void oneWallFormatsRefuseASecond() {
        const auto wall = std::make_shared<Wall>(wallOf({{1, 2}}));
        VERIFY_CONTAINS(failureOf([&] { formatWalls({wall, wall}, Format::Yaml); }), "holds one wall");
    }

    void readsWallsAsPeopleTypeThem() {
        const QString one = "1 2 4 3 / 2 4 3 1 / 4 1 3 2";
        for (const char* const text : {
                 "1\t2\t4\t3\r2\t4\t3\t1\r4\t1\t3\t2",
                 "1.0e+00 2.0e+00 4.0e+00 3.0e+00\n# 1 2 3 4\n2E0 4 3 1\n4.1.3.2",
                 "Started 12:30:45\nn=4 h=3\n1 2 4 3\n2 4 3 1\n4 1 3 2",
                 "1-2-4-3\n2-4-3-1\n4-1-3-2\n",
                 "1:2:4:3\n2:4:3:1\n4:1:3:2\n",
                 "\"1\",\"2\",\"4\",\"3\"\n\"2\",\"4\",\"3\",\"1\"\n\"4\",\"1\",\"3\",\"2\"\n",
                 "b1,b2,b3,b4\n1.0,2.0,4.0,3.0\n2.0,4.0,3.0,1.0\n4.0,1.0,3.0,2.0\n",
                 "{{1, 2, 4, 3}, {2, 4, 3, 1}, {4, 1, 3, 2}}",
                 "A = [1 2 4 3; 2 4 3 1; 4 1 3 2];",
                 "A = [1 2 4 3\n     2 4 3 1\n     4 1 3 2]",
                 "array([[1, 2, 4, 3],\n       [2, 4, 3, 1],\n       [4, 1, 3, 2]])",
                 "[[1 2\n  4 3]\n [2 4\n  3 1]\n [4 1\n  3 2]]",
                 "[\n  [\n 1,\n 2,\n 4,\n 3\n ],\n [2,4,3,1],\n [4,1,3,2]\n]\n",
                 "[1][2][4][3]\n[2][4][3][1]\n[4][1][3][2]",
                 "1 2 4 3 / 2 4 3 1 / 4 1 3 2",
                 "Row 1: 1 2 4 3\nRow 2: 2 4 3 1\nRow 3: 4 1 3 2",
                 "1. 1, 2, 4, 3\n2. 2, 4, 3, 1\n3. 4, 1, 3, 2",
                 "- 1 2 4 3\n- 2 4 3 1\n- 4 1 3 2",
                 "+---+\n│ 1 │ 2 │ 4 │ 3 │\n+---+\n│ 2 │ 4 │ 3 │ 1 │\n+---+\n│ 4 │ 1 │ 3 │ 2 │\n+---+",
                 "1 & 2 & 4 & 3 \\\\\n2 & 4 & 3 & 1 \\\\\n4 & 1 & 3 & 2 \\\\",
                 "# n = 4, h = 3\nWall 1 of 2\n2026-10-01\nСтена 1\n4\n1  2  4  3\n2 4 3 1 \n 4 1 3 2\nDone in 3 ms",
                 R"({"rows": [[1,2,4,3],[2,4,3,1],[4,1,3,2]], "note": {"by": [1]}})",
             })
            QCOMPARE(outcomeOf(text), one);
        QCOMPARE(outcomeOf("[[[1,2],[2,1]],[[2,1]]]"), "1 2 / 2 1 // 2 1");
        QCOMPARE(outcomeOf("[[1,2],[2,1]]\n[[2,1]]"), "1 2 / 2 1 // 2 1");
        QCOMPARE(outcomeOf("1 2\n2 1\n-----\n2 1\n1 2"), "1 2 / 2 1 // 2 1 / 1 2");
        QCOMPARE(outcomeOf("2 1 3\n3 1 2\nShifts = (0, 1)"), "2 1 3 / 3 1 2 / shifts: 0 1");
    }

    void aDamagedRowIsNeverSkipped() {
        for (const char* const row :
             {"2 4 3 l", "2 4 3x 1", "2 four 3 1", "2 4 three one", "2 4 ? 1", "2 -4 3 1", "2 4 3", "2431", "2 4 3 1 5",
              "2 4 3.5 1", "O 4 3 1", "2 4 3 1 ok", "#DIV/0!,4,3,1", "2 4 3 1 = 10", "2 4 3 1 : fine", "Row 2: 2 4 3 l",
              "2 4 3 99999999999"}) {
            VERIFY_CONTAINS(outcomeOf(fmt::format("1 2 4 3\n{}\n4 1 3 2\n", row)), "line 2");
            VERIFY_CONTAINS(outcomeOf(fmt::format("{}\n1 2 4 3\n4 1 3 2\n", row)), "line 1");
            VERIFY_CONTAINS(outcomeOf(fmt::format("1 2 4 3\n4 1 3 2\n{}", row)), "line 3");
        }
    }

    void refusesWithTheCause() {
        VERIFY_CONTAINS(outcomeOf(""), "2: no wall found");
        VERIFY_CONTAINS(outcomeOf("[[1,2],[2,1]"), "never closed");
        VERIFY_CONTAINS(outcomeOf("1 2 3\nshifts: 0 1"), "2 shifts for 1 row");
        VERIFY_CONTAINS(outcomeOf("corral:\n  permutations: [[1, 2]]"), "no shifts");
        VERIFY_CONTAINS(outcomeOf("barrycade:\n  height: 2\n  permutations: [[1, 2]]"),
                        "1: line 4: the height is stated as 2");
        VERIFY_CONTAINS(outcomeOf("{\"rows\": [[1, 2],\n [2, \"x\"]]}"), "2: line 2");
        VERIFY_CONTAINS(outcomeOf("NRRD0004\ntype: uchar\nsizes: 2 2\nencoding: raw\n\n\1\2\2"), "ends in row 2");
        VERIFY_CONTAINS(outcomeOf("NRRD0004\ntype: uchar\nsizes: 2 2\nencoding: gzip\n\n"), "unu save");
    }

    void refusesInputPastTheLimits() {
        VERIFY_CONTAINS(outcomeOf(std::string(100'000, '[')), "limit");
        VERIFY_CONTAINS(outcomeOf("{\"a\": " + std::string(100'000, '[')), "nested deeper");
        VERIFY_CONTAINS(outcomeOf("NRRD0004\nsizes: 20000 4000000000\n\n"), "beyond the limits");
        VERIFY_CONTAINS(outcomeOf(QByteArray("1 ").repeated(20'001).toStdString()), "20,000 bricks");
        const auto endlessLine = [] { return std::string(1 << 16, '7'); };
        VERIFY_CONTAINS(failureOf([&] { readWalls(endlessLine, [](Wall& /*wall*/) {}); }), "longer than the limit");
    }

    // Whatever is read from a mutated file must be whole rows, and must survive being written.
    void mutatedFilesAreReadOrRefused() {
        std::mt19937 random(2);
        const std::string_view alphabet = "0123456789 \n\r,;:[]{}\"-.=|x#\xe2";
        int read = 0;
        for (const Format format : dataFormats) {
            const std::string clean =
                formatWalls({std::make_shared<Wall>(findFirstWall(tallest(5, {.corral = true}), 1))}, format);
            for (int round = 0; round < 2000; ++round) {
                std::string text = clean;
                for (int edits = 1 + int(random() % 3); edits > 0; --edits)
                    text.replace(random() % text.size(), random() % 3, random() % 3,
                                 alphabet[random() % alphabet.size()]);
                WallList walls;
                if (!failureOf([&] { walls = parseWalls(text); }).isEmpty()) continue;
                ++read;
                QCOMPARE(slashed(parseWalls(formatWalls(walls, Format::Json))), slashed(walls));
            }
        }
        QVERIFY(read > 100);
    }
};

const bool hasFormatsTest = addSuite<FormatsTest>("formats");

}  // namespace bricklayer::test

#include "formats_test.moc"
