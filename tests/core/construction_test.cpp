#include "core/construct/construction.h"

#include <QCryptographicHash>
#include <random>

#include "core/bands/band_verifier.h"
#include "core/wall/verifier.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace bricklayer::test {

class ConstructionTest : public QObject {
    Q_OBJECT

    static void addKinds() {
        QTest::addColumn<bool>("isCorral");
        QTest::newRow("walls") << false;
        QTest::newRow("corrals") << true;
    }

    static Construction highest(int order, bool isCorral) { return Construction(tallest(order, variantOf(isCorral))); }

private slots:
    void everyOrderUpTo500IsValid_data() { addKinds(); }
    void everyOrderUpTo500IsValid() {
        QFETCH(bool, isCorral);
        for (int order = 2; order <= 500; ++order) {
            const Construction wall = highest(order, isCorral);
            const Wall whole = wall.whole();
            QVERIFY2(verifyInBands(wall, {}).isValid(), qPrintable(QString::number(order)));
            QCOMPARE(flawOf(whole.view(), variantOf(isCorral)), "");
            QCOMPARE(whole.view().height(), isCorral ? (order + 1) / 2 : order / 2 + 1);
            QCOMPARE(wall.isByFormula(), order >= (isCorral ? 39 : 36));
        }
    }

    // Eight orders in a row have all four cases, with both parities.
    void sampledLargerOrdersAreValid_data() { addKinds(); }
    void sampledLargerOrdersAreValid() {
        QFETCH(bool, isCorral);
        std::mt19937 random(isCorral ? 1 : 2);
        for (int place = 0; place < 16; ++place) {
            const int order = 504 + 8 * int(random() % 800) + place % 8;
            QVERIFY2(verifyInBands(highest(order, isCorral), {place < 4 ? openCl : nativeThreads}).isValid(),
                     qPrintable(QString::number(order)));
        }
        QVERIFY(verifyInBands(Construction({100'003, 40, variantOf(isCorral)}), {}).isValid());
    }

    void theBrickAtAPositionIsThatOfTheStreamedRow_data() { addKinds(); }
    void theBrickAtAPositionIsThatOfTheStreamedRow() {
        QFETCH(bool, isCorral);
        std::mt19937_64 random(3);
        for (const int order : {7, 39, 40, 42, 45, 46, 101, 3000, 70'001, 999'999, 1'000'000}) {
            const Construction wall = highest(order, isCorral);
            const StreamedRows rows(wall);
            const int last = wall.height() - 1;
            for (const int row : {0, 1, last / 4, last / 2, last, int(random() % last)}) {
                Brick brick{row};
                for (const std::uint32_t length : rows.row(row)) {
                    brick.length = int(length);
                    if (order < 5000 || brick.index < 20 || brick.index > order - 20 || random() % 500 == 0) {
                        QVERIFY(wall.brickAt(row, brick.start + Position(random() % length)) == brick);
                        QVERIFY(wall.brickNumber(row, brick.index) == brick);
                        QVERIFY(brick.index == 0 || wall.ownerOf(wall.positionOf(row, brick.start)) == row);
                    }
                    brick = {row, brick.index + 1, brick.end()};
                }
                QCOMPARE(brick.start, wall.width());
            }
        }
    }

    void everyPositionKnowsItsOwner_data() { addKinds(); }
    void everyPositionKnowsItsOwner() {
        QFETCH(bool, isCorral);
        for (const int first : {33, 41, 49, 200}) {
            for (int order = first; order < first + 8; ++order) {
                const Construction wall(
                    {order, greatestHeight(order, variantOf(isCorral)) - order % 3, variantOf(isCorral)});
                std::vector<std::optional<int>> owners(wall.width());
                for (int row = 0; row < wall.height(); ++row)
                    for (int index = isCorral ? 0 : 1; index < order; ++index)
                        owners[wall.positionOf(row, wall.brickNumber(row, index).start)] = row;
                for (Position position = 0; position < wall.width(); ++position)
                    QVERIFY2(wall.ownerOf(position) == owners[position],
                             qPrintable(QString("%1 at %2").arg(order).arg(position)));
            }
        }
    }

    // The hashes are of what the construction's first, plain program prints for the orders 60 to 67.
    void givesTheWallsOfTheReference() {
        for (const bool isCorral : {false, true}) {
            QCryptographicHash hash(QCryptographicHash::Sha256);
            for (int order = 60; order < 68; ++order)
                hash.addData(QByteArray::fromStdString(
                    formatWalls({std::make_shared<Wall>(highest(order, isCorral).whole())}, Format::Txt)));
            QCOMPARE(hash.result().toHex().left(16), isCorral ? "8d99186e638b73eb" : "3e3e8547d17d8bf8");
        }
    }

    void aRowHasItsPartsInOrder() {
        const Construction wall = highest(200, false);
        std::vector<Part> parts;
        parts.reserve(wall.order());
        for (int index = 0; index < wall.order(); ++index) parts.push_back(wall.partOf(wall.brickNumber(10, index)));
        QCOMPARE(std::ranges::count(parts, Part::Hop), 1);
        QCOMPARE(wall.lengthOf(10, int(std::ranges::find(parts, Part::Hop) - parts.begin())), 4);
        parts.erase(std::unique(parts.begin(), parts.end()), parts.end());
        using enum Part;
        QVERIFY((parts == std::vector{End, Zigzag, Cycle, Zigzag, Hop, ZigzagAfterHop, End}));
    }
};

const bool hasConstructionTest = addSuite<ConstructionTest>("construction");

}  // namespace bricklayer::test

#include "construction_test.moc"
