#include <fmt/ranges.h>

#include <random>

#include "core/find/native_search.h"
#include "tests/support/suite.h"

namespace bricklayer::test {

// Writes a wall as people and programs might, with the choices drawn from a seed.
class Decorator {
public:
    explicit Decorator(unsigned seed) : random_(seed) {}

    // Nothing that a quiet decoration adds may end a wall.
    std::string typed(const Rows& rows, bool isQuiet) {
        const std::string ending = pick({"\n", "\r\n", "\r", "\r\r\n"});
        const std::string separator = pick({" ", ",", ", ", ";", "\t", "-", " | ", " & "});
        const std::string label = pick({"", "", "Row {}: ", "rho{} = ", "{}) ", "- "});
        std::string text = isQuiet ? "" : noise() + ending;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            if (random_() % 3 == 0) text += fmt::format(fmt::runtime(pause()), row + 1) + ending;
            // One blank line between equal groups is how walls are written, so blank lines come in twos.
            if (const std::string line = noise() + ending; !isQuiet && random_() % 4 == 0)
                text += line.starts_with(ending) || line[0] == ' ' ? line + line : line;
            text += fmt::format(fmt::runtime(label), row + 1) + fmt::to_string(fmt::join(rows[row], separator));
            if (random_() % 3 == 0)
                text += pick({" # was 2 1 3", "  % a b c d e f g h i j k l", " // see: row 1 = 2", " #x"});
            if (!isQuiet && random_() % 12 == 0)
                text += pick({" is the row that I like best of all", " (ok)", " = 21"});
            text += ending;
        }
        return isQuiet ? text : text + noise();
    }

    // Leaves it valid, or makes a clash or a row that is no permutation.
    Rows mayBreak(Rows rows) {
        std::vector<int>& row = rows[random_() % rows.size()];
        const unsigned fault = random_() % 4;
        if (fault == 0) std::ranges::shuffle(row, random_);
        if (fault == 1) row[random_() % row.size()] = 1 + int(random_() % row.size());
        return rows;
    }

private:
    std::string pick(std::initializer_list<const char*> choices) { return choices.begin()[random_() % choices.size()]; }
    std::string pause() { return pick({"# course {}", "  % 3 2 1", "// note {}", "Row {}:", "#note", "Row {}"}); }
    std::string noise() {
        return pick({"",
                     " ",
                     "\f",
                     ",,,,",
                     "-----",
                     "My garden wall",
                     "Page 2 of 3",
                     "- 2 -",
                     "Version 1.2",
                     "v=2.1",
                     "1.2",
                     "1.2.3",
                     "2026-01-02",
                     "12:30",
                     "n = 6",
                     "Wall 1:",
                     "Reihe 2:",
                     "Page: 1/2",
                     "shape: (4, 6)",
                     "7",
                     "Стена"});
    }

    std::mt19937 random_;
};

class TypedTest : public QObject {
    Q_OBJECT

    static inline const std::array<std::string, 4> six{"1 5 2 6 3 4\n", "2 5 6 3 4 1\n", "3 1 6 5 4 2\n",
                                                       "5 4 2 1 6 3\n"};
    static inline const QString whole = "1 5 2 6 3 4 / 2 5 6 3 4 1 / 3 1 6 5 4 2 / 5 4 2 1 6 3";
    static inline const QString halves = "1 5 2 6 3 4 / 2 5 6 3 4 1 // 3 1 6 5 4 2 / 5 4 2 1 6 3";
    static constexpr StatedHeight greatest{StatedHeight::Kind::Greatest};
    static constexpr StatedHeight grouped{StatedHeight::Kind::Grouped};

    static std::string cutBy(const std::string& lines) { return six[0] + six[1] + lines + six[2] + six[3]; }

private slots:
    void readsWallsAsPeopleTypeThem() {
        const QString one = "1 2 4 3 / 2 4 3 1 / 4 1 3 2";
        for (const char* const text : {
                 "1\t2\t4\t3\r2\t4\t3\t1\r4\t1\t3\t2",
                 "1.0e+00 2.0e+00 4.0e+00 3.0e+00\n# 1 2 3 4\n2E0 4 3 1\n4.1.3.2",
                 "Started 12:30:45\nn=4 h=3\n1 2 4 3\n2 4 3 1\n4 1 3 2",
                 "1 2 4 3\n2 4 3 1\n４，１，３，２",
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
        for (const char* const row : {"2 4 3 l", "2 4 3x 1", "2 four 3 1", "2 4 three one", "2 -4 3 1", "2 4 3", "2431",
                                      "2 4 3 1 5", "2 4 3.5 1", "O 4 3 1", "2 4 3 1 ok", "#DIV/0!,4,3,1",
                                      "2 4 3 1 = 10", "2 4 3 1 : fine", "Row 2: 2 4 3 l", "2 4 3 99999999999"}) {
            VERIFY_CONTAINS(outcomeOf(fmt::format("1 2 4 3\n{}\n4 1 3 2\n", row)), "line 2");
            VERIFY_CONTAINS(outcomeOf(fmt::format("{}\n1 2 4 3\n4 1 3 2\n", row)), "line 1");
            VERIFY_CONTAINS(outcomeOf(fmt::format("1 2 4 3\n4 1 3 2\n{}", row)), "line 3");
        }
    }

    void commentsAndLabelsEndOnlyAWallOfTheGreatestHeight() {
        for (const char* const pause : {"# a note\n", "% 1 2 3 4 5 6\n", "Row 3:\n", "//\n# two\n"}) {
            QCOMPARE(outcomeOf(cutBy(pause)), whole);
            QCOMPARE(outcomeOf(cutBy("") + pause + cutBy("")), whole + " // " + whole);
            VERIFY_CONTAINS(outcomeOf(cutBy("") + pause + six[0]), "make the one above too high");
            VERIFY_CONTAINS(outcomeOf(cutBy(pause) + six[0]), "several walls or one that is too high");
        }
        QCOMPARE(outcomeOf("A:\n" + six[0] + "B:\n" + six[1] + "Reihe 3:\n" + six[2] + "4.\n" + six[3]), whole);
        VERIFY_CONTAINS(outcomeOf(six[0] + "# another\n2 1\n"), "2: line 3 has 2 bricks");
    }

    void groupsThatCouldBeOneWallAreAmbiguous() {
        QCOMPARE(outcomeOf(cutBy("\n")), halves);
        for (const char* const lines : {"\n\n", ",,,,,\n", "\f\n", "Page two\n", "Mauer 2:\n", "----\n", "# b\n\n"}) {
            VERIFY_CONTAINS(outcomeOf(cutBy(lines)), "2: the rows above and below line");
            QCOMPARE(outcomeOf(cutBy(lines), greatest), whole);
            QCOMPARE(outcomeOf(cutBy(lines), grouped), halves);
        }
        VERIFY_CONTAINS(outcomeOf(six[0] + "\n" + six[1] + six[2]), "the blank line 2 (line 1 and lines 3 to 4)");
        QCOMPARE(parseWalls(six[0] + six[1] + six[2] + "Next\n" + six[0] + six[1]).size(), 2U);
        QCOMPARE(parseWalls(six[0] + "shifts: 0\n\n" + six[1] + "shifts: 3\n" + six[2] + "shifts: 1\n").size(), 3U);
    }

    void aStatedHeightCountsRows() {
        QCOMPARE(outcomeOf(cutBy(""), {StatedHeight::Kind::Rows, 2}), halves);
        QCOMPARE(outcomeOf(cutBy("") + "\n2 1\n\n1 2\n1 2", greatest), whole + " // 2 1 / 1 2 // 1 2");
        QCOMPARE(outcomeOf("2 1 3\n\n3 1 2\n\nshifts: 0 1\n", greatest), "2 1 3 / 3 1 2 / shifts: 0 1");
    }

    void titlesAreNotTakenForRows() {
        for (const char* const title :
             {"1.2", "version: 1.2.3", "\\setup{level=2.1}", "12:30", "02/01/2027", "2.1 Results"})
            QCOMPARE(outcomeOf(title + ("\n" + cutBy("")) + title), whole);
        for (const char* const doubtful :
             {"shape: (4, 6)\n", "4 6\n", "Page: 1/2\n\n", "#2 1 3 4 5 6\n", "[10:15] 2 1 3 4 5 6\n"})
            VERIFY_CONTAINS(outcomeOf(doubtful + cutBy("")), "2: line 1");
    }

    void rowsAreNotTakenForTitles() {
        for (const char* const row :
             {"5 4 2 1 6 3 is the one that I moved to the top last", "5 4 l 1 6 3 and so on and on",
              "I then laid 5, 4, 2, 1, 6, 3 as I had been told to do: done", "\n542163", "Row 4: 542163",
              "Row # 4: 5 4 2 1 6 3", R"(\bf{5} & \bf{4} & \bf{2} & \bf{1} & \bf{6} & \bf{3})"})
            VERIFY_CONTAINS(outcomeOf(six[0] + six[1] + six[2] + row), "2: line ");
    }

    void tablesLoseOnlyTheirExtraCells() {
        for (const char* const text : {
                 "0,1,2,3\n1,2,3,4\n2,4,3,1\n",
                 "0,1,2,3,4\n1,2,4,3,1\n",
                 ",1,2,3,4\n0,1,2,3,4\n1,2,4,3,1\n",
                 ",0,1,2,3\n7,1,2,3,4\n5,2,4,3,1\n",
                 ",0,1,2,3,sum\n0,1,2,3,4,10\n1,2,4,3,1,10\n",
                 ",0,1,2,3\n\n0,1,2,3,4\n1,2,4,3,1\n",
                 "1 2 3 4 10\n2 4 3 1 10\n",
                 "10 1 2 3 4\n10 2 4 3 1\n",
                 "\"V1\" \"V2\" \"V3\" \"V4\"\n\"1\" 1 2 3 4\n\"2\" 2 4 3 1\n",
                 "     [,1] [,2] [,3] [,4]\n[1,]    1    2    3    4\n[2,]    2    4    3    1\n",
                 "Row 1,1,2,3,4\nRow 2,2,4,3,1\n",
                 "\"1,0\",\"2,0\",\"3,0\",\"4,0\"\n\"2,0\",\"4,0\",\"3,0\",\"1,0\"\n",
             })
            QCOMPARE(outcomeOf(text), "1 2 3 4 / 2 4 3 1");
        QCOMPARE(outcomeOf("1 2 3 6\n"), "1 2 3 6");
        QCOMPARE(outcomeOf("1 1 2 3\n2 3 1 4\n"), "1 1 2 3 / 2 3 1 4");
        VERIFY_CONTAINS(outcomeOf("1 2 3 6\n2 3 1 6\n3 1 2 7\n"), "2: line 3 does not fit");
        VERIFY_CONTAINS(outcomeOf("1,00;2,50;3,00\n"), "\"2,50\" is not a length");
    }

    void aRowMayEndLikeADate() {
        std::vector<int> row;
        for (int length = 1; length < 1000; ++length)
            if (length != 10 && length != 11) row.push_back(length);
        for (const char* const separator : {"-", "/", "."}) {
            for (const std::vector<int>& date : {std::vector{1000, 10, 11}, std::vector{11, 10, 1000}}) {
                const std::string text =
                    fmt::format("{}{}{}", fmt::join(row, separator), separator, fmt::join(date, separator));
                QCOMPARE(outcomeOf(text), QString::fromStdString(text).replace(separator, " "));
            }
        }
    }

    void aDecoratedWallIsThatWallOrAMessage() {
        int read = 0;
        for (unsigned seed = 0; seed < 4000; ++seed) {
            Decorator decorator(seed);
            const int order = 4 + int(seed % 9);
            const int height = seed % 4 == 0 ? 1 + int(seed / 36) % greatestHeight(order) : greatestHeight(order);
            const Rows rows = decorator.mayBreak(rowsOf(findFirstWall({order, height}, seed).view()));
            const QString wall = slashed({std::make_shared<Wall>(wallOf(rows))});
            const bool isQuiet = seed % 3 == 0;
            const std::string text = decorator.typed(rows, isQuiet);
            const QString outcome = outcomeOf(text);
            read += outcome == wall && !isQuiet ? 1 : 0;
            QVERIFY2(outcome == wall || (!isQuiet && outcome.startsWith("2: ")),
                     qPrintable(QString::fromStdString(text) + "\ngave " + outcome));
        }
        QVERIFY(read > 500);
    }
};

const bool hasTypedTest = addSuite<TypedTest>("typed");

}  // namespace bricklayer::test

#include "typed_test.moc"
