#include "core/formats/wall_writer.h"
#include "core/wall/verifier.h"
#include "tests/support/suite.h"
#include "ui/render/picture.h"
#include "ui/render/wall_painter.h"

namespace bricklayer::test {

// A wall that is never held, and whose positions are beyond 32 bits. Row 0 is 1, 2, 3 and so on, and
// row 1 is the same but for its last two bricks.
class Staircase : public DrawableWall {
public:
    explicit Staircase(int rows) : rows_(rows) {}

    int order() const override { return 100'001; }
    int height() const override { return rows_; }
    bool isCorral() const override { return false; }
    Position shift(int /*row*/) const override { return 0; }
    void readRow(int row, std::span<std::uint32_t> lengths) const override {
        for (int index = 0; index < order(); ++index) lengths[index] = lengthOf(row, index);
    }
    Brick brickNumber(int row, int index) const override {
        if (row == 0 || index < order() - 2) return {row, index, widthOf(index), index + 1};
        return index == order() - 2 ? Brick{row, index, widthOf(index), order()}
                                    : Brick{row, index, width() - index, index};
    }
    Brick brickAt(int row, Position offset) const override {
        int index = std::min(order() - 1, int(std::sqrt(2.0 * double(offset))) + 1);
        while (brickNumber(row, index).start > offset) --index;
        return brickNumber(row, index);
    }
    std::optional<int> ownerOf(Position position) const override {
        return brickAt(0, position).start == position ? std::optional(0) : std::nullopt;
    }

private:
    int rows_;
};

class WallSourceTest : public QObject {
    Q_OBJECT

    struct Labels : Canvas {
        void fill(const QRectF& /*rectangle*/, QRgb /*colour*/, double /*cornerRadius*/) override {}
        void fill(const QPolygonF& /*polygon*/, QRgb /*colour*/) override {}
        void stroke(const QPolygonF& /*line*/, QRgb /*colour*/, double /*width*/) override {}
        void text(QPointF /*place*/, const QString& /*words*/, TextStyle /*style*/) override {}
        void number(QPointF /*centre*/, std::int64_t value, int /*fontSize*/, QRgb /*colour*/) override {
            values << value;
        }

        QList<std::int64_t> values;
    };

private slots:
    void isVerified() {
        QVERIFY(!Verifier().check(Staircase(1)));
        QCOMPARE(Verifier().check(Staircase(2)).value_or(Flaw()).text, "rows 1 and 2 meet at position 1");
    }

    void isWritten() {
        QByteArray text;
        WallWriter writer(Format::Csv,
                          [&](std::string_view bytes) { text.append(bytes.data(), qsizetype(bytes.size())); });
        writer.write(Staircase(2));
        writer.finish();
        QCOMPARE(text.count(','), 200'000);
        QVERIFY(text.startsWith("1,2,3,") && text.contains(",99999,100000,100001\n1,2,") &&
                text.endsWith(",99999,100001,100000\n"));
    }

    void isDrawnAtItsFarEnd() {
        const Staircase wall(2);
        Layout layout{.wallWidth = wall.width(), .rows = 2, .stripUnits = wall.width(), .unit = 0.004, .rowHeight = 30};
        layout.origin = {1000 - layout.size().width(), 0};
        Labels labels;
        paintWall(labels, wall, layout, {}, {0, 0, 1200, 200});
        QCOMPARE(labels.values.first(6), (QList<std::int64_t>{99'999, 100'000, 100'001, 99'999, 100'001, 100'000}));
        VERIFY_CONTAINS(QString::number(labels.values.last()), QRegularExpression("^5000\\d{6}$"));
        QCOMPARE(Picture(wall, {}).image().width(), 2400);
    }
};

const bool hasWallSourceTest = addSuite<WallSourceTest>("wall_source");

}  // namespace bricklayer::test

#include "wall_source_test.moc"
