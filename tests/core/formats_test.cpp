#include <random>

#include "core/find/native_search.h"
#include "core/formats/wall_reader.h"
#include "tests/support/suite.h"

namespace bricklayer::test {

class FormatsTest : public QObject {
    Q_OBJECT

    static constexpr std::array dataFormats{Format::Txt, Format::Csv, Format::Json, Format::Yaml, Format::Nrrd};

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

    void anEmptyFileHasNoWalls() {
        for (const Format format : {Format::Txt, Format::Csv, Format::Json})
            QCOMPARE(outcomeOf(formatWalls({}, format)), "");
        for (const char* const text : {"\n \n", "[]"}) QCOMPARE(outcomeOf(text), "");
    }

    void readsAnyJson() {
        const std::string rows = "[[1, 2, 3], [2, 3, 1]]";
        for (const std::string& text : {
                 R"({"by": "\ud83e\uddf1 \/ )"
                 "\x7f"
                 R"(", "rows": )" +
                     rows + "}",
                 "\t{\t\"rows\"\n:\t" + rows + "}",
                 std::string(5000, ' ') + R"({")" + std::string(5000, 'k') + R"(": null, "rows": )" + rows + "}",
                 std::string(R"({"rows": [[1.0, 2e0, 30E-1], ["2", 3, 1]], "order": 3.0, "shifts": null, "seed": -1})"),
                 R"({"meta": {"rows": 2, "order": "any", "sizes": [[3, 7], [1e300, true]]}, "walls": [)" + rows + "]}",
                 R"(["a title", {"permutations": )" + rows + R"(, "mirror": [[3, 2, 1]]}])",
             })
            QCOMPARE(outcomeOf(text), "1 2 3 / 2 3 1");
        QCOMPARE(outcomeOf("{\"rows\": [[1, 2]]}\n{\"rows\": [[2, 1]]}\n"), "1 2 // 2 1");
    }

    void aBareJsonListMayBeLongerThanALine() {
        std::string text = "[";
        for (int wall = 0; wall < 2000; ++wall) text += "[[1, 2], [2, 1]]," + std::string(longestLine / 1900, ' ');
        QCOMPARE(parseWalls(text + "[[2, 1]]]").size(), 2001U);
    }

    void aWallUnderAMisspeltKeyIsNotSkipped() {
        const std::string good = R"({"rows": [[1, 2]]})";
        for (const auto& [text, cause] : std::initializer_list<std::pair<std::string, const char*>>{
                 {R"({"walls": [)" + good + R"(, {"rwos": "1 2"}]})", "wall 2 has no rows"},
                 {R"({"walls": [)" + good + R"(, {"rows": []}]})", "wall 2 has no rows"},
                 {good + R"({"order": 2, "Rows": 1})", "wall 2 has no rows"},
                 {R"({"a": )" + good + R"(, "b": {"Rows": [[2, 1]]}})", R"("Rows" seems to hold a wall)"},
                 {R"({"rows": [[1, 2]], "Shifts": [1]})", R"(has "Shifts")"},
                 {"barrycade:\n  permutations: [[1, 2]]\n---\nbarrycade:\n  perms: 1\n", "wall 2 has no rows"},
                 {"barrycade:\n  permutations: [[1, 2]]\n  shifts: [1]\n", "call it a corral"},
             }) {
            VERIFY_CONTAINS(outcomeOf(text), "2: line");
            VERIFY_CONTAINS(outcomeOf(text), cause);
        }
    }

    void nrrdFieldsAreHonouredOrRefusedByName() {
        const auto nrrd = [](const std::string& fields) {
            return outcomeOf("NRRD0005\n# a: note\nTYPE: UShort\nDimension: 2\nSizes: 2 1\nEncoding: RAW\n" + fields +
                             std::string("\n\0\2\0\1", 5));
        };
        QCOMPARE(nrrd("Endian: BIG\nAxis Mins: 0 0\nbyte skip: 0\nsizes:=1 2\n"), "2 1");
        VERIFY_CONTAINS(nrrd(""), "\"endian\"");
        for (const char* const field : {"byte skip", "Line Skip", "data file", "sises"})
            VERIFY_CONTAINS(nrrd(fmt::format("endian: big\n{}: 2\n", field)), QString("\"%1\" is not read").arg(field));
        VERIFY_CONTAINS(outcomeOf("NRRD0004\ntype: uchar\nsizes: 2 1\nencoding: raw\n\n\1\2\1\2"), "goes on after");
    }

    void refusesWithTheCause() {
        VERIFY_CONTAINS(outcomeOf("Nothing here"), "2: no wall found");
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
        const auto endlessLine = [](std::span<char> room) {
            std::ranges::fill(room, '7');
            return room.size();
        };
        VERIFY_CONTAINS(failureOf([&] { readWalls(endlessLine, {[](Wall& /*wall*/) {}}); }), "longer than the limit");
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
